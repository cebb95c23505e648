#include "bullet/triangle_tree.h"

#include <BulletCollision/BroadphaseCollision/btQuantizedBvh.h>

#include <limits>

namespace sightline::core {
namespace {

constexpr float huge = 1e30F;

/// Bullet keeps a third of a node's triangles on each side, so its trees are under 40 deep.
constexpr std::size_t mostPending = 128;

struct Box {
    glm::vec3 low{huge};
    glm::vec3 high{-huge};

    void add(const glm::vec3& point) {
        low = glm::min(low, point);
        high = glm::max(high, point);
    }

    float surface() const {
        const glm::vec3 size = high - low;
        return size.x * size.y + size.y * size.z + size.z * size.x;
    }
};

/// A sweep along one axis.
struct Slab {
    Slab(double start, double speed, float reach)
        : front(static_cast<float>(start) + reach), back(static_cast<float>(start) - reach),
          slowness(std::abs(speed) > 1e-8 ? static_cast<float>(1 / speed) : 1e8F) {}

    Lanes front;
    Lanes back;
    Lanes slowness;
};

btVector3 toBullet(const glm::vec3& v) {
    return {v.x, v.y, v.z};
}

Box boxOf(const std::array<glm::vec3, 3>& triangle) {
    Box box;
    for (const glm::vec3& corner : triangle) {
        box.add(corner);
    }
    return box;
}

} // namespace

/// Has Bullet sort the triangles into a binary tree, and folds that into one with four children to a node.
struct TriangleTree::Builder {
    explicit Builder(TriangleTree& target) : tree(target) {
        Box all;
        for (const auto& triangle : tree.triangles_) {
            all.add(boxOf(triangle).low);
            all.add(boxOf(triangle).high);
        }
        tree.slack_ = 1e-4F + glm::length(all.high - all.low) * 1e-6F;
        bvh.setQuantizationValues(toBullet(all.low), toBullet(all.high));
        for (std::size_t index = 0; index < tree.triangles_.size(); ++index) {
            const Box box = boxOf(tree.triangles_[index]);
            btQuantizedBvhNode leaf{};
            bvh.quantizeWithClamp(leaf.m_quantizedAabbMin, toBullet(box.low), 0);
            bvh.quantizeWithClamp(leaf.m_quantizedAabbMax, toBullet(box.high), 1);
            leaf.m_escapeIndexOrTriangleIndex = static_cast<int>(index);
            bvh.getLeafNodeArray().push_back(leaf);
        }
        bvh.buildInternal();
        measure();
        fold(0);
    }

    const btQuantizedBvhNode& node(int index) {
        return bvh.getQuantizedNodeArray()[index];
    }

    int rightChild(int index) {
        const btQuantizedBvhNode& left = node(index + 1);
        return index + 1 + (left.isLeafNode() ? 1 : left.getEscapeIndex());
    }

    Box& box(int index) {
        return boxes[static_cast<std::size_t>(index)];
    }

    /// Exact boxes in place of the quantized ones, which on a large level are centimetres too big.
    void measure() {
        boxes.resize(2 * tree.triangles_.size() - 1);
        for (int index = static_cast<int>(boxes.size()) - 1; index >= 0; --index) {
            if (node(index).isLeafNode()) {
                box(index) = boxOf(tree.triangles_[static_cast<std::size_t>(node(index).getTriangleIndex())]);
            } else {
                box(index) = box(index + 1);
                box(index).add(box(rightChild(index)).low);
                box(index).add(box(rightChild(index)).high);
            }
        }
    }

    std::int32_t fold(int top) {
        std::vector<int> children{top};
        const auto openingGain = [&](int index) { return node(index).isLeafNode() ? -1 : box(index).surface(); };
        while (children.size() < width) {
            const auto smaller = [&](int a, int b) { return openingGain(a) < openingGain(b); };
            const auto largest = std::max_element(children.begin(), children.end(), smaller);
            const int opened = *largest;
            if (node(opened).isLeafNode()) {
                break;
            }
            *largest = opened + 1;
            children.push_back(rightChild(opened));
        }

        const std::size_t slot = tree.nodes_.size();
        tree.nodes_.emplace_back();
        Node folded{};
        for (std::size_t lane = 0; lane < width; ++lane) {
            const bool used = lane < children.size();
            // An unused lane is a point that nothing reaches.
            const Box bounds = used ? box(children[lane]) : Box{glm::vec3(huge), glm::vec3(huge)};
            for (std::size_t axis = 0; axis < 3; ++axis) {
                folded.low[axis][lane] = bounds.low[static_cast<int>(axis)];
                folded.high[axis][lane] = bounds.high[static_cast<int>(axis)];
            }
            if (used) {
                const btQuantizedBvhNode& child = node(children[lane]);
                folded.child[lane] = child.isLeafNode() ? ~child.getTriangleIndex() : fold(children[lane]);
            }
        }
        tree.nodes_[slot] = folded;
        return static_cast<std::int32_t>(slot);
    }

    TriangleTree& tree;
    btQuantizedBvh bvh;
    std::vector<Box> boxes;
};

TriangleTree::TriangleTree(std::span<const Vec3> corners) {
    dvec3 low(std::numeric_limits<double>::max());
    dvec3 high = -low;
    for (const Vec3& corner : corners) {
        low = glm::min(low, toGlm(corner));
        high = glm::max(high, toGlm(corner));
    }
    origin_ = glm::round((low + high) / 2.0);
    triangles_.resize(corners.size() / 3);
    for (std::size_t index = 0; index < triangles_.size() * 3; ++index) {
        triangles_[index / 3][index % 3] = toGlm(corners[index]) - origin_;
    }
    const Builder builder(*this);
}

template <class Reaches, class Visit>
void TriangleTree::walk(const Reaches& reaches, const Visit& visit) const {
    std::array<std::int32_t, mostPending> pending; // Not cleared: that would cost as much as a short sweep.
    std::size_t count = 0;
    pending[count++] = 0;
    while (count > 0) {
        const std::int32_t next = pending[--count];
        if (next < 0) {
            const auto& corners = triangles_[~static_cast<std::size_t>(next)];
            visit(Triangle{corners[0], corners[1], corners[2]});
            continue;
        }
        const Node& node = nodes_[static_cast<std::size_t>(next)];
        const unsigned reached = reaches(node);
        for (std::size_t lane = 0; lane < width; ++lane) {
            pending[count] = node.child[lane];
            count += (reached >> lane) & 1U;
        }
    }
}

void TriangleTree::sweep(SphereCast& cast) const {
    const dvec3 worldStart = cast.start;
    cast.start -= origin_;
    const float reach = static_cast<float>(cast.radius + glm::length(cast.start) * 1e-6) + slack_;
    const std::array<Slab, 3> slabs{Slab(cast.start.x, cast.direction.x, reach),
                                    Slab(cast.start.y, cast.direction.y, reach),
                                    Slab(cast.start.z, cast.direction.z, reach)};
    const auto reaches = [&](const Node& node) {
        Lanes enter(0.0F);
        Lanes leave(static_cast<float>(cast.length) + slack_);
        for (std::size_t axis = 0; axis < 3; ++axis) {
            const Lanes atLow = (Lanes(node.low[axis]) - slabs[axis].front) * slabs[axis].slowness;
            const Lanes atHigh = (Lanes(node.high[axis]) - slabs[axis].back) * slabs[axis].slowness;
            enter = greater(enter, lesser(atLow, atHigh));
            leave = lesser(leave, greater(atLow, atHigh));
        }
        return atMost(enter, leave);
    };
    walk(reaches, [&](const Triangle& triangle) { cast.tryTriangle(triangle); });
    cast.start = worldStart;
}

void TriangleTree::findNearest(NearestSearch& search) const {
    const dvec3 center = search.center - origin_;
    const glm::vec3 rounded = center;
    const std::array<Lanes, 3> point{Lanes(rounded.x), Lanes(rounded.y), Lanes(rounded.z)};
    const auto reaches = [&](const Node& node) {
        Lanes squared(0.0F);
        for (std::size_t axis = 0; axis < 3; ++axis) {
            const Lanes gap = point[axis] - greater(Lanes(node.low[axis]), lesser(point[axis], Lanes(node.high[axis])));
            squared = squared + gap * gap;
        }
        const float reach = static_cast<float>(search.radius) + slack_;
        return atMost(squared, Lanes(reach * reach));
    };
    walk(reaches, [&](const Triangle& triangle) {
        const dvec3 cross = glm::cross(triangle[1] - triangle[0], triangle[2] - triangle[0]);
        const double height = glm::dot(center - triangle[0], cross);
        const double radiusSquared = search.radius * search.radius;
        if (height * height > radiusSquared * lengthSquared(cross)) {
            return;
        }
        const dvec3 away = center - nearestOnTriangle(center, triangle);
        if (lengthSquared(away) < radiusSquared) {
            search = {search.center, glm::length(away), true, directionOr(away, directionOr(cross, unitY))};
        }
    });
}

} // namespace sightline::core
