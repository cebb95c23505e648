#include "c/memory.h"
#include "c/structs.h"

using namespace sightline;

namespace {

std::span<const std::string> namesIn(const Rig& rig, SightlineNames list) {
    switch (list) {
    case SIGHTLINE_NAMES_TAGS:
        return rig.tags();
    case SIGHTLINE_NAMES_FLAGS:
        return rig.flags();
    case SIGHTLINE_NAMES_SHOTS:
        return rig.shots();
    case SIGHTLINE_NAMES_ZONES:
        return rig.zones();
    case SIGHTLINE_NAMES_ANCHORS:
        return rig.anchors();
    default:
        return {};
    }
}

} // namespace

SightlineResult sightline_rig_load(const char* text, size_t length, const SightlineAllocator* allocator,
                                   SightlineReport report, void* user, SightlineRig** rig) {
    if (rig == nullptr) {
        return SIGHTLINE_BAD_ARGUMENT;
    }
    *rig = nullptr;
    if (text == nullptr && length > 0) {
        return SIGHTLINE_BAD_ARGUMENT;
    }
    SightlineAllocator memory;
    SightlineResult result = c::readAllocator(allocator, memory);
    if (result != SIGHTLINE_OK) {
        return result;
    }
    std::vector<Problem> problems;
    std::unique_ptr<SightlineRig> made;
    result = c::makeWith(memory, made, [&] {
        const std::optional<Rig> loaded = Rig::load({text, length}, &problems);
        return loaded ? std::make_unique<SightlineRig>(SightlineRig{*loaded}) : nullptr;
    });
    if (result != SIGHTLINE_OK) {
        return result;
    }
    for (const Problem& problem : problems) {
        if (report != nullptr) {
            report(user, problem.severity == Problem::Severity::Error, problem.place.c_str(), problem.message.c_str());
        }
    }
    *rig = made.release();
    return *rig != nullptr ? SIGHTLINE_OK : SIGHTLINE_BAD_RIG;
}

void sightline_rig_destroy(SightlineRig* rig) {
    delete rig;
}

const char* sightline_rig_name(const SightlineRig* rig, SightlineNames list, size_t index) {
    const std::span<const std::string> names =
        rig != nullptr ? namesIn(rig->rig, list) : std::span<const std::string>();
    return index < names.size() ? names[index].c_str() : nullptr;
}

uint64_t sightline_rig_tag(const SightlineRig* rig, const char* name) {
    return rig != nullptr && name != nullptr ? rig->rig.tag(name) : 0;
}
