#include "c/memory.h"

#include "c/structs.h"
#include "rig/settings.h"

#include <cstdlib>

namespace sightline::c {
namespace {

#ifdef SIGHTLINE_OWN_NEW
constexpr bool hasOwnNew = true;
#else
constexpr bool hasOwnNew = false;
#endif

struct alignas(std::max_align_t) Header {
    void (*release)(void* user, void* block, std::size_t bytes); ///< Null for a block from `malloc`.
    void* user;
    std::size_t bytes;
};

thread_local AllocatorScope* current = nullptr;

void makeTables(core::Object object) {
    for (const core::Field& field : object.table->fields) {
        const core::Slot slot = field.slot(object.data);
        if (const auto* nested = std::get_if<core::Object>(&slot)) {
            makeTables(*nested);
        } else if (const auto* list = std::get_if<core::List>(&slot)) {
            makeTables(list->blank);
        }
    }
}

/// These are made on first use and last for ever, so they must not be in a caller's memory.
bool makeConstants() {
    makeTables(core::defaultsOf<core::RigSettings>());
    core::standardRule();
    return true;
}

} // namespace

SightlineResult readAllocator(const SightlineAllocator* given, SightlineAllocator& allocator) {
    allocator = {};
    if (given == nullptr) {
        return SIGHTLINE_OK;
    }
    if (!readSized(given, allocator) || allocator.allocate == nullptr || allocator.release == nullptr) {
        return SIGHTLINE_BAD_ARGUMENT;
    }
    return hasOwnNew ? SIGHTLINE_OK : SIGHTLINE_NO_OWN_ALLOCATOR;
}

AllocatorScope::AllocatorScope(const SightlineAllocator& allocator) : allocator_(allocator), outer_(current) {
    [[maybe_unused]] static const bool made = makeConstants();
    current = this;
}

AllocatorScope::~AllocatorScope() {
    current = outer_;
}

void* AllocatorScope::allocate(std::size_t bytes) {
    const std::size_t total = sizeof(Header) + bytes;
    if (current != nullptr && current->allocator_.allocate != nullptr && !current->ranOut_) {
        const SightlineAllocator& allocator = current->allocator_;
        if (void* block = allocator.allocate(allocator.user, total)) {
            return new (block) Header{allocator.release, allocator.user, total} + 1;
        }
        current->ranOut_ = true;
    }
    void* block = std::malloc(total);
    if (block == nullptr) {
        throw std::bad_alloc();
    }
    return new (block) Header{nullptr, nullptr, total} + 1;
}

void AllocatorScope::release(void* memory) {
    if (memory == nullptr) {
        return;
    }
    Header* header = static_cast<Header*>(memory) - 1;
    if (header->release != nullptr) {
        header->release(header->user, header, header->bytes);
    } else {
        std::free(header);
    }
}

} // namespace sightline::c

#ifdef SIGHTLINE_OWN_NEW

// The other forms of new and delete that the runtime uses call these.
void* operator new(std::size_t bytes) {
    return sightline::c::AllocatorScope::allocate(bytes);
}

void operator delete(void* memory) noexcept {
    sightline::c::AllocatorScope::release(memory);
}

void operator delete(void* memory, std::size_t /*bytes*/) noexcept {
    sightline::c::AllocatorScope::release(memory);
}

#endif
