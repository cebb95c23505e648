#pragma once

#include "model/document/document.h"

#include <QAbstractTableModel>

namespace sightline::views {

/// The rule that applies to each change of shot. Rows are the shot left, and columns the shot entered. The first of
/// each is the wildcard, and where those meet is the default.
class BlendTable : public QAbstractTableModel {
public:
    BlendTable(const model::Document& document, QObject* parent);

    void refresh();

    const std::string& nameAt(int section) const {
        return names_.at(static_cast<std::size_t>(section));
    }

    /// With many shots a cell has only its time, and the columns have the rows' numbers for names.
    bool isCompact() const {
        constexpr std::size_t mostInFull = 7;
        return names_.size() > mostInFull;
    }

    /// Null where the default applies.
    const core::BlendPair* pairAt(const QModelIndex& cell) const;
    const core::BlendRule& ruleAt(const QModelIndex& cell) const;

    /// Whether the rule was written for this very cell.
    bool isOwn(const QModelIndex& cell) const;

    /// Where the cell's rule comes from, in words.
    QString sourceAt(const QModelIndex& cell) const;

    int rowCount(const QModelIndex& parent) const override;
    int columnCount(const QModelIndex& parent) const override;
    QVariant data(const QModelIndex& cell, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& cell) const override;

private:
    const model::Document& document_;
    core::Names names_;
};

} // namespace sightline::views
