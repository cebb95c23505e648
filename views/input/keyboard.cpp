#include "views/input/keyboard.h"
#include "views/input/system/keyboard_layout.h"

#include <QKeyEvent>

#include <chrono>
#include <map>

namespace sightline::views {
namespace {

/// By the code that the system gives a key. Other keys are the same on every layout.
const std::map<quint32, int>& places() {
    static const std::map<quint32, int> all = [] {
        const std::map<quint32, std::string_view> rows{
            {2, "1234567890-="}, {16, "QWERTYUIOP[]"}, {30, "ASDFGHJKL;'`"}, {43, "\\ZXCVBNM,./"}};
        std::map<quint32, int> byCode;
        for (const auto& [code, row] : rows) {
            for (const char letter : row) {
                byCode.emplace(scanCodeOffset + code + row.find(letter), letter);
            }
        }
        return byCode;
    }();
    return all;
}

/// Of each place that has one. It is empty on a display that does not tell.
std::map<int, int> readLetters() {
    std::vector<unsigned> codes;
    for (const auto& [code, place] : places()) {
        codes.push_back(code);
    }
    std::map<int, int> letters;
    for (const auto& [code, character] : charactersOn(codes)) {
        if (character != 0) {
            letters[places().at(code)] = static_cast<int>(QChar::toUpper(character));
        }
    }
    return letters;
}

/// Asking the display takes a millisecond or so, which a card that is painted with every frame cannot spare.
const std::map<int, int>& letters() {
    constexpr std::chrono::milliseconds freshFor(500);
    static std::map<int, int> known;
    static std::chrono::steady_clock::time_point staleAt;
    if (const auto now = std::chrono::steady_clock::now(); now >= staleAt) {
        known = readLetters();
        staleAt = now + freshFor;
    }
    return known;
}

} // namespace

int placeOf(const QKeyEvent& event) {
    const auto found = places().find(event.nativeScanCode());
    return found != places().end() ? found->second : event.key();
}

int letterAt(int place) {
    const std::map<int, int>& all = letters();
    const auto found = all.find(place);
    return found != all.end() ? found->second : place;
}

int placeOfLetter(int letter) {
    const std::map<int, int>& all = letters();
    const auto found = std::ranges::find(all, letter, &std::pair<const int, int>::second);
    return found != all.end() ? found->first : letter;
}

QString flyKeys() {
    QStringList names;
    for (const int place : {Qt::Key_W, Qt::Key_A, Qt::Key_S, Qt::Key_D, Qt::Key_Q, Qt::Key_E}) {
        names << QKeySequence(letterAt(place)).toString(QKeySequence::NativeText);
    }
    return names.join(' ');
}

} // namespace sightline::views
