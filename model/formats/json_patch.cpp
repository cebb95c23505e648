#include "model/formats/json_patch.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <set>

namespace sightline::model {
namespace {

constexpr const char* blanks = " \t\r\n";

/// Where one value lies in the text.
struct Place {
    std::size_t start = 0; ///< Of its key, if it has one.
    std::size_t begin = 0;
    std::size_t end = 0;
    std::string key;
    std::vector<Place> children;
};

std::size_t endOfString(const std::string& text, std::size_t at) {
    for (++at; text[at] != '"'; ++at) {
        at += text[at] == '\\' ? 1 : 0;
    }
    return at + 1;
}

/// The JSON library reports no positions, so they are found here, in text that it has already accepted.
Place scan(const std::string& text, std::size_t at) {
    Place place{at, at, at, {}, {}};
    const bool isObject = text[at] == '{';
    if (!isObject && text[at] != '[') {
        place.end = text[at] == '"' ? endOfString(text, at) : text.find_first_of(" \t\r\n,]}", at);
        return place;
    }
    at = text.find_first_not_of(blanks, at + 1);
    while (text[at] != '}' && text[at] != ']') {
        const std::size_t keyEnd = isObject ? endOfString(text, at) : at;
        Place child = scan(text, text.find_first_not_of(" \t\r\n:", keyEnd));
        child.start = at;
        child.key = isObject ? Json::parse(text.substr(at, keyEnd - at)).get<std::string>() : "";
        at = text.find_first_not_of(" \t\r\n,", child.end);
        place.children.push_back(std::move(child));
    }
    place.end = at + 1;
    return place;
}

/// One item of a container that is being rewritten.
struct Piece {
    const Place* old; ///< Null for a new one.
    std::string text;
};

class Patcher {
public:
    Patcher(const std::string& text, const Place& root)
        : text_(text), newline_(text.find("\r\n") != std::string::npos ? "\r\n" : "\n") {
        const std::string indent = root.children.empty() ? "" : indentAt(root.children.front().start);
        step_ = indent.empty() ? "  " : indent;
    }

    std::string patch(const Place& place, const Json& before, const Json& after) const {
        const char opener = text_[place.begin];
        if (before == after) {
            return slice(place.begin, place.end);
        }
        if (after.is_object() && opener == '{' && !place.children.empty()) {
            return join(place, patchObject(place, before, after));
        }
        if (after.is_array() && opener == '[' && before.is_array() && before.size() == place.children.size() &&
            !before.empty() && !after.empty()) {
            return join(place, patchArray(place, before, after));
        }
        return jsonText(after, layoutAt(place.start));
    }

private:
    std::string slice(std::size_t begin, std::size_t end) const {
        return text_.substr(begin, end - begin);
    }

    std::string indentAt(std::size_t at) const {
        const std::size_t line = text_.rfind('\n', at) + 1;
        return slice(line, text_.find_first_not_of(" \t", line));
    }

    /// A value that starts its own line may take several.
    Layout layoutAt(std::size_t at) const {
        const std::size_t before = at > 0 ? text_.find_last_not_of(" \t", at - 1) : std::string::npos;
        const bool startsLine = before == std::string::npos || text_[before] == '\n';
        return {startsLine ? newline_ : "", indentAt(at), step_};
    }

    std::vector<Piece> patchObject(const Place& place, const Json& before, const Json& after) const {
        const auto valueIn = [](const Json& object, const std::string& key) {
            return object.contains(key) ? object[key] : Json::object();
        };
        std::vector<Piece> pieces;
        for (const Place& child : place.children) {
            const Json was = valueIn(before, child.key);
            // A key that is back at its default goes, but an object stays for the unknown keys that it may hold.
            if (after.contains(child.key) || was.is_object()) {
                const std::string value = patch(child, was, valueIn(after, child.key));
                const bool emptied = value == "{}" && before.contains(child.key) && !after.contains(child.key);
                if (!emptied) {
                    pieces.push_back({&child, slice(child.start, child.begin) + value});
                }
            }
        }
        const Layout layout = layoutAt(place.children.front().start);
        std::size_t next = 0;
        for (const auto& item : after.items()) {
            const auto sameKey = [&](const Piece& piece) {
                return piece.old != nullptr && piece.old->key == item.key();
            };
            const auto existing = std::find_if(pieces.begin(), pieces.end(), sameKey);
            if (existing != pieces.end()) {
                next = static_cast<std::size_t>(existing - pieces.begin()) + 1;
            } else if (!before.contains(item.key()) || before[item.key()] != item.value()) {
                // A key at the very end would add a comma to a line that was not edited.
                const bool sparesLine = next == pieces.size() && next > 1 && !layout.newline.empty();
                next -= sparesLine ? 1 : 0;
                const std::string text = jsonText(item.key()) + ": " + jsonText(item.value(), layout);
                pieces.insert(pieces.begin() + static_cast<std::ptrdiff_t>(next++), {nullptr, text});
            }
        }
        return pieces;
    }

    /// For each item of `after`, its index in `before`, or that list's size if it is new.
    static std::vector<std::size_t> match(const Json& before, const Json& after) {
        const bool hasIds = before.front().contains(idKey);
        const auto identity = [&](const Json& item) -> Json { return hasIds ? item[idKey] : item; };
        std::multimap<Json, std::size_t> unmatched;
        for (std::size_t index = 0; index < before.size(); ++index) {
            unmatched.emplace(identity(before[index]), index);
        }
        std::vector<std::size_t> matches;
        for (const Json& item : after) {
            const auto found = unmatched.lower_bound(identity(item));
            if (!item.is_object() && before.size() == after.size()) {
                matches.push_back(matches.size());
            } else if (found != unmatched.end() && found->first == identity(item)) {
                matches.push_back(found->second);
                unmatched.erase(found);
            } else {
                matches.push_back(before.size());
            }
        }
        // Without ids, an item that matches none is taken for an edit of the first that is left over.
        std::set<std::size_t> leftOver;
        for (const auto& [item, index] : unmatched) {
            leftOver.insert(index);
        }
        for (std::size_t& index : matches) {
            if (!hasIds && index == before.size() && !leftOver.empty() && after.front().is_object()) {
                index = leftOver.extract(leftOver.begin()).value();
            }
        }
        return matches;
    }

    std::vector<Piece> patchArray(const Place& place, const Json& before, const Json& after) const {
        const Place& model = place.children.back();
        Layout layout = layoutAt(model.start);
        if (slice(model.begin, model.end).find('\n') == std::string::npos) {
            layout.newline.clear();
        }
        std::vector<Piece> pieces;
        for (const std::size_t index : match(before, after)) {
            const Json& item = after[pieces.size()];
            const Place* old = index < before.size() ? &place.children[index] : nullptr;
            pieces.push_back({old, old != nullptr ? patch(*old, before[index], item) : jsonText(item, layout)});
        }
        return pieces;
    }

    /// Puts the pieces between the container's own brackets and spacing.
    std::string join(const Place& place, const std::vector<Piece>& pieces) const {
        const std::vector<Place>& old = place.children;
        if (pieces.empty()) {
            return {text_[place.begin], text_[place.end - 1]};
        }
        const std::string lead = slice(place.begin + 1, old.front().start);
        const std::string usualGap =
            old.size() > 1 ? slice(old[0].end, old[1].start) : "," + (lead.empty() ? " " : lead);
        std::string text = text_[place.begin] + lead;
        for (const Piece& piece : pieces) {
            const bool hadGap = piece.old != nullptr && piece.old != old.data();
            if (&piece != pieces.data()) {
                text += hadGap ? slice((piece.old - 1)->end, piece.old->start) : usualGap;
            }
            text += piece.text;
        }
        return text + slice(old.back().end, place.end);
    }

    const std::string& text_;
    std::string newline_;
    std::string step_;
};

} // namespace

std::string patchJson(const std::string& text, const Json& before, const Json& after) {
    const Place root = scan(text, text.find('{'));
    return text.substr(0, root.begin) + Patcher(text, root).patch(root, before, after) + text.substr(root.end);
}

} // namespace sightline::model
