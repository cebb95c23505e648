#include "views/panels/picture_changes.h"
#include "views/base/theme.h"
#include "views/panels/before_and_after.h"
#include "views/widgets/controls.h"

#include <QDialogButtonBox>
#include <QGuiApplication>
#include <fmt/format.h>

namespace sightline::views {
namespace {

using namespace model;

/// Of the pixels. A shade that only rounding has moved does not count.
double shareChanged(const QImage& before, const QImage& after) {
    constexpr int noticeable = 10;
    int changed = 0;
    for (int y = 0; y < before.height(); ++y) {
        for (int x = 0; x < before.width(); ++x) {
            const QRgb was = before.pixel(x, y);
            const QRgb now = after.pixel(x, y);
            const int gap = std::max({std::abs(qRed(was) - qRed(now)), std::abs(qGreen(was) - qGreen(now)),
                                      std::abs(qBlue(was) - qBlue(now))});
            changed += gap > noticeable ? 1 : 0;
        }
    }
    return static_cast<double>(changed) / (before.width() * before.height());
}

} // namespace

void showPictureChanges(QWidget* parent, const std::string& changes, const LevelLoader::Earlier& earlier,
                        const Project& project, LevelLoader& level, Studio& studio) {
    constexpr double leastShare = 0.002;
    QGuiApplication::setOverrideCursor(Qt::WaitCursor);
    const std::vector<Portrait> were = portraitsOf(earlier.project, *earlier.geometry);
    const std::vector<Portrait> are = portraitsOf(project, *level.geometry());
    const std::vector<QImage> before = studio.portraits(were, BeforeAndAfter::pictureSize, earlier.prepared);
    const std::vector<QImage> after = studio.portraits(are, BeforeAndAfter::pictureSize, level.loaded().prepared);
    std::multimap<double, std::pair<std::size_t, std::size_t>, std::greater<>> changed;
    for (std::size_t now = 0; now < are.size(); ++now) {
        const auto was = static_cast<std::size_t>(std::ranges::find(were, are[now].id, &Portrait::id) - were.begin());
        if (const double share = was < were.size() ? shareChanged(before[was], after[now]) : 0; share > leastShare) {
            changed.emplace(share, std::pair(was, now));
        }
    }
    QGuiApplication::restoreOverrideCursor();
    BeforeAndAfter dialog(parent, "What Changed",
                          toQt(fmt::format("{} The picture has changed for {} of {}.", changes, changed.size(),
                                           counted(are.size(), "camera"))));
    for (const auto& [share, pair] : changed) {
        const Portrait& portrait = are[pair.second];
        dialog.add(plainLabel(toQt(portrait.name), "heading"),
                   toQt(fmt::format("{}. {:.0f}% of its picture differs.", portrait.about, std::ceil(share * 100))),
                   before[pair.first], after[pair.second]);
    }
    dialog.buttons()->addButton(QDialogButtonBox::Close);
    dialog.exec();
}

} // namespace sightline::views
