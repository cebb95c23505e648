#include "app/editor/manual.h"

#include "views/theme.h"
#include "views/widgets/controls.h"

#include <QAbstractTextDocumentLayout>
#include <QApplication>
#include <QBoxLayout>
#include <QDialog>
#include <QDir>
#include <QScrollBar>
#include <QTextBlock>
#include <QTextBrowser>
#include <QToolButton>

namespace sightline::app {
namespace {

constexpr int pageWidth = 900;

class Pages : public QTextBrowser {
public:
    /// Markdown cannot say how large a picture is to be.
    QVariant loadResource(int type, const QUrl& name) override {
        const QVariant resource = QTextBrowser::loadResource(type, name);
        if (type != QTextDocument::ImageResource) {
            return resource;
        }
        return QImage::fromData(resource.toByteArray()).scaledToWidth(pageWidth - 100, Qt::SmoothTransformation);
    }

protected:
    /// Qt gives Markdown's headings no anchors.
    void doSetSource(const QUrl& name, QTextDocument::ResourceType type) override {
        QTextBrowser::doSetSource(name, type);
        for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
            if (block.blockFormat().headingLevel() > 0 && block.text().toLower().replace(' ', '-') == name.fragment()) {
                verticalScrollBar()->setValue(
                    static_cast<int>(document()->documentLayout()->blockBoundingRect(block).top()));
            }
        }
    }
};

} // namespace

void showManual(QWidget* parent, const QString& page) {
    auto* window = new QDialog(parent);
    auto* pages = new Pages;
    QToolButton* back = views::iconButton("arrow-left", "Back", [pages] { pages->backward(); });
    back->setEnabled(false);
    QObject::connect(pages, &QTextBrowser::backwardAvailable, back, &QWidget::setEnabled);
    pages->document()->setDocumentMargin(24);
    pages->setSource(
        QUrl::fromLocalFile(QDir(QApplication::applicationDirPath()).filePath(SIGHTLINE_MANUAL "/" + page)));

    auto* layout = new QVBoxLayout(window);
    layout->addWidget(back);
    layout->addWidget(pages);
    window->setAttribute(Qt::WA_DeleteOnClose);
    window->setWindowTitle("Sightline manual");
    window->resize(pageWidth, 720);
    window->show();
}

} // namespace sightline::app
