#include "model/level/level_changes.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace sightline::model {
namespace {

using PartsByNode = std::map<std::string, std::vector<const Part*>>;

PartsByNode partsByNode(const LevelFile& file) {
    PartsByNode nodes;
    for (const Part& part : file.parts) {
        nodes[part.node].push_back(&part);
    }
    return nodes;
}

/// Compares the parts of two files, and each pair of meshes or textures once.
class PartComparer {
public:
    PartComparer(const LevelFile& before, const LevelFile& after) : before_(before), after_(after) {}

    bool hasSameShape(const Part* was, const Part* now) {
        const auto [entry, isNew] = shapes_.try_emplace({was->mesh, now->mesh});
        const LevelMesh& first = before_.meshes[was->mesh];
        const LevelMesh& second = after_.meshes[now->mesh];
        if (isNew) {
            entry->second = first.positions == second.positions && first.indices == second.indices;
        }
        return entry->second && was->drawn == now->drawn && was->collides == now->collides;
    }

    bool hasSamePaint(const Part* was, const Part* now) {
        const auto [entry, isNew] =
            paints_.try_emplace({before_.meshes[was->mesh].material, after_.meshes[now->mesh].material});
        if (isNew) {
            entry->second = paintOf(before_, entry->first.first) == paintOf(after_, entry->first.second);
        }
        return entry->second;
    }

private:
    static std::pair<glm::vec4, std::vector<std::uint8_t>> paintOf(const LevelFile& file, int index) {
        const Material material = index >= 0 ? file.materials[index] : Material();
        return {material.color, material.texture >= 0 ? file.textures[material.texture].bytes : Texture().bytes};
    }

    const LevelFile& before_;
    const LevelFile& after_;
    std::map<std::pair<std::size_t, std::size_t>, bool> shapes_;
    std::map<std::pair<int, int>, bool> paints_;
};

std::optional<Carriage> resizingBetween(const Bounds& before, const Bounds& after) {
    const double scale = glm::length(after.size()) / glm::length(before.size());
    const bool isEven = glm::distance(before.size() * scale, after.size()) < glm::length(after.size()) * 0.01;
    if (!isEven || std::abs(std::log(scale)) < 0.05) {
        return std::nullopt;
    }
    return Carriage{before.center(), after.center(), noRotation, scale};
}

Bounds boundsOfParts(const Level& level) {
    Bounds bounds;
    std::ranges::for_each(level.partBounds, [&](const Bounds& part) { bounds.add(part); });
    return bounds;
}

/// Calls `visit` with the path of each node above this one, from the top, and then with its own.
void forEachPrefix(const std::string& path, const std::function<void(const std::string&)>& visit) {
    for (std::size_t end = path.find('/'); end != std::string::npos; end = path.find('/', end + 1)) {
        visit(path.substr(0, end));
    }
    visit(path);
}

/// A node stands for all below it, if none of those is missing from `paths`.
core::Names topmostOf(const core::Names& paths, const LevelFile& file) {
    const std::set<std::string> listed(paths.begin(), paths.end());
    std::set<std::string> mixed;
    for (const Part& part : file.parts) {
        if (!listed.contains(part.node)) {
            forEachPrefix(part.node, [&](const std::string& prefix) { mixed.insert(prefix); });
        }
    }
    std::set<std::string> tops;
    for (const std::string& path : paths) {
        std::optional<std::string> top;
        forEachPrefix(path, [&](const std::string& prefix) {
            if (!top && !mixed.contains(prefix)) {
                top = prefix;
            }
        });
        tops.insert(top.value_or(path));
    }
    return {tops.begin(), tops.end()};
}

std::string sentenceOf(const char* verb, const core::Names& paths) {
    constexpr std::size_t mostNamed = 3;
    core::Names names;
    for (const std::string& path : std::span(paths).first(std::min(paths.size(), mostNamed))) {
        names.push_back("“" + path.substr(path.rfind('/') + 1) + "”");
    }
    const std::string rest = paths.size() > mostNamed ? fmt::format(" and {} more", paths.size() - mostNamed) : "";
    return paths.empty() ? "" : fmt::format(" {}: {}{}.", verb, fmt::join(names, ", "), rest);
}

} // namespace

LevelChanges::LevelChanges(const Level& before, const Level& after) {
    PartsByNode earlier = partsByNode(*before.file);
    const std::size_t count = earlier.size();
    PartComparer comparer(*before.file, *after.file);
    for (const auto& [node, parts] : partsByNode(*after.file)) {
        const auto was = earlier.extract(node);
        if (!was) {
            added.push_back(node);
        } else if (!std::ranges::equal(was.mapped(), parts, std::bind_front(&PartComparer::hasSameShape, &comparer))) {
            reshaped.push_back(node);
        } else if (!std::ranges::equal(was.mapped(), parts, {}, &Part::copies, &Part::copies)) {
            moved.push_back(node);
        } else if (!std::ranges::equal(was.mapped(), parts, std::bind_front(&PartComparer::hasSamePaint, &comparer))) {
            repainted.push_back(node);
        }
    }
    for (const auto& [node, parts] : earlier) {
        removed.push_back(node);
    }
    // A ground plane that alone has grown is no change of scale.
    if (2 * (moved.size() + reshaped.size() + removed.size()) > count) {
        resizing = resizingBetween(boundsOfParts(before), boundsOfParts(after));
    }
    for (core::Names* paths : {&added, &moved, &reshaped, &repainted}) {
        *paths = topmostOf(*paths, *after.file);
    }
    removed = topmostOf(removed, *before.file);
}

std::string LevelChanges::text() const {
    if (resizing) {
        return fmt::format("The level was read again, and is {:.3g} times the size that it was.", resizing->scale);
    }
    const std::string changes = sentenceOf("Moved", moved) + sentenceOf("Reshaped", reshaped) +
                                sentenceOf("Added", added) + sentenceOf("Gone", removed) +
                                sentenceOf("Repainted", repainted);
    return changes.empty() ? "" : "The level was read again." + changes;
}

} // namespace sightline::model
