#include "model/preview/explanation.h"
#include "model/project/edits.h"
#include "views/base/theme.h"
#include "views/panels/blend_table.h"
#include "views/panels/panels.h"
#include "views/widgets/controls.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QSlider>
#include <QTableView>
#include <QVBoxLayout>

namespace sightline::views {
namespace {

using namespace model;

class BlendPanel : public QWidget {
public:
    explicit BlendPanel(Document& document, LevelLoader& level, Play& play, Viewer& viewer)
        : document_(document), level_(level), play_(play), viewer_(viewer) {
        view_->setObjectName("blend table");
        view_->setModel(table_);
        view_->setSelectionMode(QAbstractItemView::SingleSelection);
        view_->verticalHeader()->setMaximumWidth(170);
        view_->verticalHeader()->setTextElideMode(Qt::ElideRight);
        connect(table_, &QAbstractItemModel::modelReset, this, [this] { sizeCells(); });
        style_->setObjectName("blend style");
        seconds_->setObjectName("blend seconds");
        slider_->setObjectName("blend scrub");
        slider_->setRange(0, 100);
        slider_->setToolTip("Scrub the blend in the viewport");
        note_->setWordWrap(true);

        auto* side = new QWidget;
        side->setFixedWidth(236);
        auto* column = new QVBoxLayout(side);
        for (QWidget* widget :
             std::initializer_list<QWidget*>{title_, rowOf({style_, seconds_, revert_}), slider_, note_}) {
            column->addWidget(widget);
        }
        column->addStretch();
        QWidget* both = rowOf({view_, side});
        auto* layout = new QVBoxLayout(this);
        layout->setContentsMargins({});
        layout->addWidget(both);

        connect(view_->selectionModel(), &QItemSelectionModel::currentChanged, this, [this] { pick(); });
        connect(slider_, &QSlider::valueChanged, this, [this] { scrub(true); });
        connect(slider_, &QSlider::sliderPressed, this, [this] { scrub(true); });
        document.changed.listen(this, [this] {
            table_->refresh();
            if (viewer_.scrub) {
                scrub(viewer_.scrub->moment.has_value());
            }
            refresh();
        });
        document.selected.listen(this, [this] {
            const Kind kind = locate(document_.project(), document_.selection()).kind;
            if (kind != Kind::BlendPair && kind != Kind::DefaultBlend) {
                viewer_.endScrub();
            }
        });
    }

protected:
    void keyPressEvent(QKeyEvent* event) override {
        event->setAccepted(event->key() == Qt::Key_Escape && viewer_.endScrub());
    }

private:
    void sizeCells() {
        const int line = fontMetrics().height();
        for (QHeaderView* header : {view_->horizontalHeader(), view_->verticalHeader()}) {
            header->setMinimumSectionSize(line);
        }
        view_->horizontalHeader()->setDefaultSectionSize(table_->isCompact() ? line * 3 : 128);
        view_->verticalHeader()->setDefaultSectionSize(table_->isCompact() ? line + 4 : line * 2 + 8);
    }

    QModelIndex cell() const {
        return view_->currentIndex();
    }

    bool isRealPair() const {
        return cell().row() > 0 && cell().column() > 0;
    }

    /// Selects the rule that applies, so that the inspector shows the rest of its settings.
    void selectRule() {
        const core::BlendPair* pair = table_->pairAt(cell());
        document_.select(pair != nullptr ? pair->id : fixed::defaultBlend);
    }

    void pick() {
        if (cell().isValid()) {
            selectRule();
            scrub(false);
        }
        refresh();
    }

    /// An edit gives the pair a rule of its own, so that no other pair changes with it.
    void change(const std::function<void(core::BlendRule&)>& edit) {
        if (!cell().isValid()) {
            return;
        }
        const bool isDefault = table_->isOwn(cell()) && table_->pairAt(cell()) == nullptr;
        document_.edit("Change blend", [&](Project& project) {
            if (isDefault) {
                edit(project.rig.blends.fallback);
                return;
            }
            const Id id = ensureBlendPair(project, table_->nameAt(cell().row()), table_->nameAt(cell().column()));
            edit(findIn(project.rig.blends.pairs, id)->rule);
        });
        selectRule();
    }

    void revert() {
        const Id id = table_->pairAt(cell())->id;
        document_.edit("Remove blend rule", [&](Project& project) { remove(project, id); });
        pick();
    }

    void scrub(bool looksThrough) {
        viewer_.scrub.reset();
        if (isRealPair() && play_.session() == nullptr) {
            const std::string& from = table_->nameAt(cell().row());
            const std::string& to = table_->nameAt(cell().column());
            Scrub next{rehearseBlend(document_.project(), from, to, *level_.geometry()), from + " → " + to, {}};
            if (looksThrough && !next.rehearsal.moments.empty()) {
                next.moment = slider_->value();
            }
            viewer_.scrub = std::move(next);
        }
        viewer_.viewChanged.send();
        refresh();
    }

    QString note() const {
        if (!isRealPair()) {
            return cell().isValid() ? "Pick a pair of two shots to scrub its blend."
                                    : "Rows are the shot that is left, and columns the one entered. Pick a cell to see "
                                      "or change its rule.";
        }
        if (viewer_.scrub && viewer_.scrub->rehearsal.blocked) {
            return "Where the figure stands, the level blocks this blend, so it becomes a cut.";
        }
        return play_.session() != nullptr ? "Stop playing to scrub."
                                          : "Drag the slider to scrub the blend in the viewport.";
    }

    void refresh() {
        const bool picked = cell().isValid();
        const core::BlendRule& rule = picked ? table_->ruleAt(cell()) : document_.project().rig.blends.fallback;
        QStringList styles;
        for (const char* name : namesOf(rule.style)) {
            styles << toQt(wordsOf(name));
        }
        style_->display(styles, static_cast<int>(rule.style));
        seconds_->display(rule.seconds);
        style_->setEnabled(picked);
        seconds_->setEnabled(picked && !fieldNamed<core::BlendRule>("seconds").isIdleIn(core::objectOf(rule).data));
        revert_->setEnabled(picked && table_->isOwn(cell()) && table_->pairAt(cell()) != nullptr);
        slider_->setEnabled(isRealPair());
        title_->setText(picked ? toQt(table_->nameAt(cell().row()) + " → " + table_->nameAt(cell().column()))
                               : "No pair picked");
        note_->setText(note());
    }

    Document& document_;
    LevelLoader& level_;
    Play& play_;
    Viewer& viewer_;
    BlendTable* table_ = new BlendTable(document_, this);
    QTableView* view_ = new QTableView;
    QLabel* title_ = plainLabel({}, "heading");
    QLabel* note_ = plainLabel({}, "faint");
    QSlider* slider_ = new QSlider(Qt::Horizontal);
    ChoiceBox* style_ = new ChoiceBox([this](int index) {
        change([=](core::BlendRule& rule) { rule.style = static_cast<core::BlendStyle>(index); });
    });
    NumberBox* seconds_ = new NumberBox(fieldNamed<core::BlendRule>("seconds"), [this](double seconds) {
        change([=](core::BlendRule& rule) { rule.seconds = seconds; });
    });
    QToolButton* revert_ = iconButton("trash", "Remove this pair's own rule", [this] { revert(); });
};

} // namespace

QWidget* makeBlendPanel(Document& document, LevelLoader& level, Play& play, Viewer& viewer) {
    return new BlendPanel(document, level, play, viewer);
}

} // namespace sightline::views
