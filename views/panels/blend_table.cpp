#include "views/panels/blend_table.h"

#include "model/preview/explanation.h"
#include "model/project/edits.h"
#include "model/scene/colors.h"
#include "rig/curves.h"
#include "views/base/theme.h"

namespace sightline::views {

BlendTable::BlendTable(const model::Document& document, QObject* parent)
    : QAbstractTableModel(parent), document_(document) {}

void BlendTable::refresh() {
    const std::vector<core::Shot>& shots = document_.project().rig.shots;
    const auto isNamed = [](const core::Shot& shot, const std::string& name) { return shot.name == name; };
    const bool same =
        !names_.empty() && std::equal(shots.begin(), shots.end(), names_.begin() + 1, names_.end(), isNamed);
    // A rename changes one heading, and is spared listing all the others.
    if (!same && names_.size() == shots.size() + 1 && !document_.touched().restructured) {
        for (std::size_t shot = 0; shot < shots.size(); ++shot) {
            if (names_[shot + 1] != shots[shot].name) {
                names_[shot + 1] = shots[shot].name;
                for (const Qt::Orientation orientation : {Qt::Horizontal, Qt::Vertical}) {
                    Q_EMIT headerDataChanged(orientation, static_cast<int>(shot + 1), static_cast<int>(shot + 1));
                }
            }
        }
        return;
    }
    if (const core::Names names = same ? core::Names() : model::namesFor(document_.project(), core::Refers::ShotOrAny);
        !same && names != names_) {
        beginResetModel();
        names_ = names;
        endResetModel();
    } else if (document_.touched().settings || !document_.project().rig.blends.pairs.empty()) {
        Q_EMIT dataChanged(index(0, 0), index(rowCount({}) - 1, columnCount({}) - 1));
    }
}

const core::BlendPair* BlendTable::pairAt(const QModelIndex& cell) const {
    return core::findBlendPair(document_.project().rig.blends, nameAt(cell.row()), nameAt(cell.column()));
}

const core::BlendRule& BlendTable::ruleAt(const QModelIndex& cell) const {
    return pairAt(cell) != nullptr ? pairAt(cell)->rule : document_.project().rig.blends.fallback;
}

bool BlendTable::isOwn(const QModelIndex& cell) const {
    const core::BlendPair* pair = pairAt(cell);
    return pair != nullptr ? pair->from == nameAt(cell.row()) && pair->to == nameAt(cell.column())
                           : cell == index(0, 0);
}

QString BlendTable::sourceAt(const QModelIndex& cell) const {
    if (pairAt(cell) == nullptr) {
        return isOwn(cell) ? "the default" : "from the default";
    }
    return isOwn(cell) ? "its own rule" : "from " + toQt(model::labelOf(*pairAt(cell)));
}

int BlendTable::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(names_.size());
}

int BlendTable::columnCount(const QModelIndex& parent) const {
    return rowCount(parent);
}

Qt::ItemFlags BlendTable::flags(const QModelIndex& cell) const {
    const bool noChange = cell.row() == cell.column() && cell.row() > 0;
    return noChange ? Qt::NoItemFlags : Qt::ItemIsEnabled | Qt::ItemIsSelectable;
}

QVariant BlendTable::data(const QModelIndex& cell, int role) const {
    if (flags(cell) == Qt::NoItemFlags) {
        return {};
    }
    if (role == Qt::TextAlignmentRole && isCompact()) {
        return Qt::AlignCenter;
    }
    if (role == Qt::DisplayRole && isCompact()) {
        const core::BlendRule& rule = ruleAt(cell);
        const QString time = rule.style == core::BlendStyle::Cut ? "cut" : QString::number(rule.seconds, 'g', 2);
        return pairAt(cell) != nullptr || isOwn(cell) ? time : "·";
    }
    if (role == Qt::DisplayRole || role == Qt::ToolTipRole) {
        const core::BlendRule& rule = ruleAt(cell);
        const QString style = toQt(model::wordsOf(namesOf(rule.style)[static_cast<std::size_t>(rule.style)]));
        const QString time = rule.style == core::BlendStyle::Cut ? "" : QString(", %1 s").arg(rule.seconds);
        const QString text = style + time + "\n" + sourceAt(cell);
        return role == Qt::DisplayRole
                   ? text
                   : plainTip(toQt(nameAt(cell.row()) + " → " + nameAt(cell.column())) + "\n" + text);
    }
    if (role == Qt::ForegroundRole) {
        return isOwn(cell) ? theme::text : theme::faint;
    }
    return role == Qt::BackgroundRole && isOwn(cell) ? QColor(0x24, 0x34, 0x4d) : QVariant();
}

QVariant BlendTable::headerData(int section, Qt::Orientation orientation, int role) const {
    const QString name = section == 0 ? "any (*)" : toQt(nameAt(section));
    const QString whole = (orientation == Qt::Vertical ? "From " : "To ") + name;
    if (role == Qt::DisplayRole && isCompact()) {
        const QString number = section == 0 ? "*" : QString::number(section);
        return orientation == Qt::Vertical ? number + "  " + name : number;
    }
    if (role == Qt::DisplayRole || role == Qt::ToolTipRole) {
        return role == Qt::DisplayRole ? whole : plainTip(whole);
    }
    if (role == Qt::ForegroundRole && section > 0) {
        return toQt(model::shotColor(document_.project(), nameAt(section))).lighter(120);
    }
    return {};
}

} // namespace sightline::views
