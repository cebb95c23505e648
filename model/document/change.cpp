#include "model/document/change.h"

#include "model/project/objects.h"

#include <set>
#include <unordered_set>

namespace sightline::model {
namespace {

void swapLists(Project& a, Project& b) {
    forMatchingLists([](auto& first, auto& second, Kind /*kind*/, const char* /*keyPath*/) { first.swap(second); }, a,
                     b);
}

/// Objects with their places in a list, in order.
template <class T>
using Placed = std::vector<std::pair<std::size_t, T>>;

/// Takes out some objects and puts in others, moving the rest only if it must.
template <class T>
void exchange(std::vector<T>& items, const Placed<T>& out, const Placed<T>& in) {
    const auto samePlace = [](const auto& a, const auto& b) { return a.first == b.first; };
    if (std::equal(out.begin(), out.end(), in.begin(), in.end(), samePlace)) {
        for (const auto& [index, item] : in) {
            items[index] = item;
        }
        return;
    }
    for (auto entry = out.rbegin(); entry != out.rend(); ++entry) {
        items.erase(items.begin() + static_cast<std::ptrdiff_t>(entry->first));
    }
    for (const auto& [index, item] : in) {
        items.insert(items.begin() + static_cast<std::ptrdiff_t>(index), item);
    }
}

template <class T>
struct ListPatch {
    Placed<T> out;
    Placed<T> in;

    void operator()(Project& project, bool forward) const {
        forEachList(project, [&]<class Item>(std::vector<Item>& items, Kind /*kind*/, const char* /*keyPath*/) {
            if constexpr (std::is_same_v<Item, T>) {
                exchange(items, forward ? out : in, forward ? in : out);
            }
        });
    }

    void addIfChanged(const std::vector<T>& before, std::size_t was, const std::vector<T>& after, std::size_t now) {
        if (before[was] != after[now]) {
            out.emplace_back(was, before[was]);
            in.emplace_back(now, after[now]);
        }
    }

    /// Returns whether any object came, went or moved.
    bool findAll(const std::vector<T>& before, const std::vector<T>& after) {
        std::size_t was = 0;
        for (; was < std::min(before.size(), after.size()) && before[was].id == after[was].id; ++was) {
            addIfChanged(before, was, after, was);
        }
        const bool restructured = was < std::max(before.size(), after.size());
        std::unordered_set<Id> unplaced;
        for (std::size_t index = was; index < before.size(); ++index) {
            unplaced.insert(before[index].id);
        }
        for (std::size_t now = was; was < before.size() || now < after.size();) {
            if (now < after.size() && !unplaced.contains(after[now].id)) {
                in.emplace_back(now, after[now]);
                ++now;
                continue;
            }
            if (now < after.size() && before[was].id == after[now].id) {
                addIfChanged(before, was, after, now);
                ++now;
            } else {
                out.emplace_back(was, before[was]);
            }
            unplaced.erase(before[was].id);
            ++was;
        }
        return restructured;
    }
};

} // namespace

void Touched::add(const Touched& other) {
    ids.insert(ids.end(), other.ids.begin(), other.ids.end());
    restructured = restructured || other.restructured;
    settings = settings || other.settings;
}

template <class T>
void Change::compare(const std::vector<T>& before, const std::vector<T>& after, const Ids& only) {
    ListPatch<T> patch;
    if (only.empty() || before.size() != after.size()) {
        touched_.restructured = patch.findAll(before, after) || touched_.restructured;
    } else {
        for (std::size_t index = 0; index < before.size(); ++index) {
            if (isAmong(only, before[index].id)) {
                patch.addIfChanged(before, index, after, index);
            }
        }
    }
    if (patch.out.empty() && patch.in.empty()) {
        return;
    }
    for (const Placed<T>* side : {&patch.out, &patch.in}) {
        for (const auto& [index, item] : *side) {
            touched_.ids.push_back(item.id);
        }
    }
    patches_.emplace_back(std::move(patch));
}

Change::Change(Project& before, Project& after, const Ids& only) {
    compareSettings(before, after);
    std::set<Kind> kinds;
    for (const Id id : only) {
        withListed(before, id, [&](const auto& /*item*/, Kind kind) { kinds.insert(kind); });
    }
    const auto compareList = [&](const auto& was, const auto& now, Kind kind, const char* /*keyPath*/) {
        if (only.empty() || was.size() != now.size() || kinds.contains(kind)) {
            compare(was, now, only);
        }
    };
    forMatchingLists(compareList, before, after);
}

/// With its lists set aside, a project is only its settings.
void Change::compareSettings(Project& before, Project& after) {
    Project listsBefore;
    Project listsAfter;
    swapLists(before, listsBefore);
    swapLists(after, listsAfter);
    touched_.settings = before != after;
    if (touched_.settings) {
        patches_.emplace_back([before, after](Project& project, bool forward) {
            Project changed = forward ? after : before;
            swapLists(changed, project);
            project = std::move(changed);
        });
    }
    swapLists(before, listsBefore);
    swapLists(after, listsAfter);
}

void Change::redo(Project& project) const {
    for (const auto& patch : patches_) {
        patch(project, true);
    }
}

void Change::undo(Project& project) const {
    for (const auto& patch : patches_) {
        patch(project, false);
    }
}

} // namespace sightline::model
