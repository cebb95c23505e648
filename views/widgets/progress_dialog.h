#pragma once

#include "views/widgets/controls.h"

#include <QCoreApplication>
#include <QProgressDialog>

namespace sightline::views {

/// For work that the GUI thread itself must do, such as drawing.
class ProgressDialog : public QProgressDialog {
public:
    ProgressDialog(QWidget* parent, const QString& title) : QProgressDialog({}, "Cancel", 0, steps, parent) {
        setWindowTitle(title);
        setWindowModality(Qt::ApplicationModal);
        setMinimumWidth(380);
        setAutoReset(false);
        setLabel(plainLabel());
        show();
    }

    /// Returns false once it has been cancelled.
    bool report(const QString& doing, double share) {
        setLabelText(doing);
        if (!wasCanceled()) {
            setValue(static_cast<int>(share * steps));
        }
        QCoreApplication::processEvents();
        return !wasCanceled();
    }

private:
    static constexpr int steps = 1000;
};

} // namespace sightline::views
