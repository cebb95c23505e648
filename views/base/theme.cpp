#include "views/base/theme.h"

#include <QApplication>
#include <QDir>
#include <QFile>
#include <QFontDatabase>
#include <QPainter>
#include <QPalette>
#include <QStyleFactory>

namespace sightline::views {
namespace {

QByteArray resource(const QString& name) {
    QFile file(name);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

QPixmap drawIcon(const QString& name, const QColor& color, int size) {
    const QImage shape(":/icons/" + name + ".png");
    QImage image = shape.scaled(size, size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
                       .convertToFormat(QImage::Format_ARGB32_Premultiplied);
    QPainter painter(&image);
    painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
    painter.fillRect(image.rect(), color.rgb());
    painter.end();
    return QPixmap::fromImage(image);
}

} // namespace

void applyTheme() {
    QApplication::setStyle(QStyleFactory::create("Fusion"));

    QPalette palette(QColor(0x34, 0x37, 0x3e), theme::window);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, theme::text);
        palette.setColor(QPalette::Disabled, role, QColor(0x66, 0x6a, 0x73));
    }
    palette.setColor(QPalette::Base, theme::base);
    palette.setColor(QPalette::AlternateBase, theme::window);
    palette.setColor(QPalette::PlaceholderText, theme::faint);
    palette.setColor(QPalette::Highlight, theme::accent);
    palette.setColor(QPalette::Link, theme::accent.lighter(140));
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::Disabled, QPalette::Light, Qt::transparent);
    QApplication::setPalette(palette);
    qApp->setStyleSheet(QString::fromUtf8(resource(":/theme.qss")));

    // This comes last, since a new style gives menus and lists the system's font again.
    for (const QFileInfo& file : QDir(":/fonts").entryInfoList()) {
        QFontDatabase::addApplicationFont(file.filePath());
    }
    QFont font("Inter");
    font.setPointSizeF(9.5);
    QApplication::setFont(font);
    QApplication::setWindowIcon(QIcon(":/icons/sightline.png"));
}

QIcon icon(const QString& name, const QColor& color) {
    static QHash<QString, QIcon> drawn;
    static const auto forgetting = QObject::connect(qApp, &QObject::destroyed, [] { drawn.clear(); });
    QIcon& result = drawn[name + color.name()];
    if (result.isNull()) {
        for (const int size : {16, 20, 32, 40, 64}) {
            result.addPixmap(drawIcon(name, color, size));
            result.addPixmap(drawIcon(name, Qt::white, size), QIcon::Selected);
        }
    }
    return result;
}

QString iconName(const model::Project& project, model::Id id) {
    if (const core::Shot* shot = model::findIn(project.rig.shots, id)) {
        return model::editingOf(*shot).entry.icon;
    }
    if (const core::Zone* zone = model::findIn(project.rig.zones, id)) {
        return std::array{"bounding-box", "circle", "pentagon"}.at(static_cast<std::size_t>(zone->shape));
    }
    using enum model::Kind;
    static const std::map<model::Kind, const char*> byKind{{Level, "map"},
                                                           {Spawn, "person"},
                                                           {Waiting, "clock"},
                                                           {DefaultBlend, "shuffle"},
                                                           {Team, "people"},
                                                           {Span, "bezier2"},
                                                           {WaitingCamera, "hourglass-split"},
                                                           {Volume, "bricks"},
                                                           {Anchor, "pin-map"},
                                                           {Cue, "flag"},
                                                           {BlendPair, "shuffle"},
                                                           {NamedSpawn, "geo-alt"},
                                                           {Character, "controller"},
                                                           {ExtraFile, "layers"},
                                                           {TagRule, "tag"},
                                                           {Acceptance, "check2"},
                                                           {Block, "box"}};
    const auto found = byKind.find(model::locate(project, id).kind);
    return found != byKind.end() ? found->second : "gear";
}

QColor toQt(const model::Color& color) {
    return QColor::fromRgbF(color.r, color.g, color.b, color.a);
}

QString toQt(const std::string& text) {
    return QString::fromStdString(text);
}

QString plainTip(const QString& text) {
    return "<qt>" + text.toHtmlEscaped().replace('\n', "<br>") + "</qt>";
}

} // namespace sightline::views
