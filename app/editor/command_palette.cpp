#include "app/editor/actions.h"
#include "model/document/document.h"
#include "model/scene/colors.h"
#include "views/base/theme.h"
#include "views/controllers/viewer.h"

#include <QApplication>
#include <QDialog>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QMenuBar>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace sightline::app {
namespace {

using namespace model;

struct Entry {
    QString text;
    QString place;
    QString keys;
    QString help;
    QIcon icon;
    std::function<void()> run;
};

void collect(const QList<QAction*>& actions, const QString& place, std::vector<Entry>& entries) {
    for (QAction* action : actions) {
        if (action->menu() != nullptr) {
            collect(action->menu()->actions(), place + (place.isEmpty() ? "" : " › ") + action->iconText(), entries);
        } else if (!action->isSeparator() && action->isEnabled()) {
            entries.push_back({action->iconText(), place, action->shortcut().toString(QKeySequence::NativeText),
                               action->statusTip(), action->icon(), [action] { action->trigger(); }});
        }
    }
}

void collectFields(core::Object object, const std::string& path, const QString& place,
                   const std::function<void(const std::string&)>& show, std::vector<Entry>& entries) {
    for (const core::Field& field : object.table->fields) {
        const core::Slot slot = field.slot(object.data);
        const std::string key = core::joinPath(path, field.key);
        const auto* group = std::get_if<core::Object>(&slot);
        if (!field.appliesTo(object.data) || std::holds_alternative<core::List>(slot)) {
            continue;
        }
        if (group != nullptr && key != "follows") {
            collectFields(*group, key, field.isInline() ? place : place + " › " + field.label, show, entries);
        } else {
            entries.push_back({field.label, place, "", field.help, views::icon("gear"), [show, key] { show(key); }});
        }
    }
}

/// 0 if a word is missing. A name that begins with the text is best, and one that is found only by its help is worst.
int scoreOf(const Entry& entry, const QString& text) {
    const QStringList words = text.split(' ', Qt::SkipEmptyParts);
    const auto holdsAll = [&](const QString& within) {
        return std::all_of(words.begin(), words.end(),
                           [&](const QString& word) { return within.contains(word, Qt::CaseInsensitive); });
    };
    const std::array tests{holdsAll(entry.place + " " + entry.text + " " + entry.help),
                           holdsAll(entry.place + " " + entry.text), holdsAll(entry.text),
                           entry.text.startsWith(text.trimmed(), Qt::CaseInsensitive)};
    return static_cast<int>(std::count(tests.begin(), tests.end(), true));
}

class Palette : public QDialog {
public:
    Palette(QWidget* window, std::vector<Entry> entries)
        : QDialog(window, Qt::Dialog | Qt::FramelessWindowHint), entries_(std::move(entries)) {
        setObjectName("palette");
        search_->setPlaceholderText("Type a command, or the name of an object or a field");
        search_->installEventFilter(this);
        list_->setColumnCount(3);
        list_->setHeaderHidden(true);
        list_->setRootIsDecorated(false);
        list_->setFocusPolicy(Qt::NoFocus);
        list_->setColumnWidth(0, 260);
        list_->setColumnWidth(1, 190);
        auto* layout = new QVBoxLayout(this);
        layout->addWidget(search_);
        layout->addWidget(list_);
        connect(search_, &QLineEdit::textChanged, this, [this] { fill(); });
        connect(search_, &QLineEdit::returnPressed, this, &QDialog::accept);
        connect(list_, &QTreeWidget::itemClicked, this, &QDialog::accept);
        setGeometry(QRect(window->mapToGlobal(QPoint(window->width() / 2 - 310, 70)), QSize(620, 400)));
        fill();
    }

    std::function<void()> choose() {
        const bool chosen = exec() == Accepted && list_->currentItem() != nullptr;
        return chosen ? entries_.at(list_->currentItem()->data(0, Qt::UserRole).toUInt()).run : [] {};
    }

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
        return (key == Qt::Key_Up || key == Qt::Key_Down) && QApplication::sendEvent(list_, event);
    }

private:
    void fill() {
        constexpr int mostListed = 200;
        std::multimap<int, unsigned, std::greater<>> ranked;
        for (unsigned index = 0; index < entries_.size(); ++index) {
            ranked.emplace(scoreOf(entries_[index], search_->text()), index);
        }
        list_->clear();
        for (const auto& [score, index] : ranked) {
            if (score == 0 || list_->topLevelItemCount() == mostListed) {
                break;
            }
            const Entry& entry = entries_[index];
            auto* item = new QTreeWidgetItem(list_, {entry.text, entry.place, entry.keys});
            item->setIcon(0, entry.icon);
            item->setData(0, Qt::UserRole, index);
            item->setForeground(1, views::theme::faint);
        }
        list_->setCurrentItem(list_->topLevelItem(0));
    }

    std::vector<Entry> entries_;
    QLineEdit* search_ = new QLineEdit;
    QTreeWidget* list_ = new QTreeWidget;
};

} // namespace

void addCommandPalette(Document& document, views::Viewer& viewer, views::Commands& commands, QMenu* menu,
                       QMenuBar* menuBar) {
    const Command command{"&Find a Command or Object…",
                          "command",
                          {"Ctrl+K"},
                          "Search every menu, the project's objects, and the fields of the selection."};
    addCommand(menu, command, [&document, &viewer, &commands, menuBar] {
        std::vector<Entry> entries;
        collect(menuBar->actions(), "", entries);
        const Project& project = document.project();
        forEachObject(project, [&](const auto& item, Kind /*kind*/) {
            const auto go = [&document, &viewer, id = item.id] {
                document.select(id);
                viewer.frame(id);
            };
            const QIcon icon = views::icon(views::iconName(project, item.id), views::toQt(colorOf(project, item.id)));
            entries.push_back({views::toQt(model::labelOf(item)), "Go to", "", "", icon, go});
        });
        const Id usual = defaultShot(project) != nullptr ? defaultShot(project)->id : fixed::nothing;
        Ids owners{usual, fixed::rig, fixed::waiting, fixed::level};
        std::erase(owners, document.selection());
        owners.insert(owners.begin(), document.selection());
        for (const Id id : owners) {
            const auto show = [&document, &commands, id](const std::string& key) {
                if (document.selection() != id) {
                    document.select(id);
                }
                commands.askForField(key);
            };
            if (const Located located = locate(project, id); located.kind != Kind::Nothing) {
                collectFields(located.object, "", views::toQt(located.label), show, entries);
            }
        }
        const std::function<void()> chosen = Palette(menuBar->window(), std::move(entries)).choose();
        menuBar->window()->activateWindow();
        chosen();
    })->setShortcuts({{"Ctrl+K"}, {"Ctrl+Shift+P"}});
}

} // namespace sightline::app
