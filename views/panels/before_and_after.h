#pragma once

#include <QDialog>

class QDialogButtonBox;
class QVBoxLayout;

namespace sightline::views {

/// A list of changes, each with its picture as it was and as it is.
class BeforeAndAfter : public QDialog {
public:
    static constexpr QSize pictureSize{320, 180};

    BeforeAndAfter(QWidget* parent, const QString& title, const QString& introduction);

    /// `heading` may be a box to tick.
    void add(QWidget* heading, const QString& details, const QImage& before, const QImage& after);

    QDialogButtonBox* buttons() const {
        return buttons_;
    }

private:
    QVBoxLayout* rows_;
    QDialogButtonBox* buttons_;
};

} // namespace sightline::views
