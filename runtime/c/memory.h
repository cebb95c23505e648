#pragma once

#include <sightline.h>

#include <memory>
#include <new>

/// The C library has a `new` of its own, which nothing outside it sees. That hands out the caller's memory, so the
/// runtime's containers need know nothing of it.
namespace sightline::c {

/// Copies what the caller gave. Null gives an allocator with no functions, which stands for `malloc`.
SightlineResult readAllocator(const SightlineAllocator* given, SightlineAllocator& allocator);

/// While it lives, this thread's `new` uses the allocator. A block remembers where it came from.
class AllocatorScope {
public:
    explicit AllocatorScope(const SightlineAllocator& allocator);
    AllocatorScope(const AllocatorScope&) = delete;
    AllocatorScope& operator=(const AllocatorScope&) = delete;
    ~AllocatorScope();

    /// The JSON library allocates in destructors, where nothing may throw. So once the allocator refuses, `malloc`
    /// lends the rest of the call's memory, and the caller of this throws the result away.
    bool ranOut() const {
        return ranOut_;
    }

    static void* allocate(std::size_t bytes);
    static void release(void* memory);

private:
    SightlineAllocator allocator_;
    AllocatorScope* outer_;
    bool ranOut_ = false;
};

/// Sets `made` to what `make` returns, if that and the memory for it are there.
template <class T, class Make>
SightlineResult makeWith(const SightlineAllocator& allocator, std::unique_ptr<T>& made, const Make& make) {
    try {
        const AllocatorScope scope(allocator);
        std::unique_ptr<T> result = make();
        if (scope.ranOut()) {
            return SIGHTLINE_OUT_OF_MEMORY;
        }
        made = std::move(result);
        return SIGHTLINE_OK;
    } catch (const std::bad_alloc&) {
        return SIGHTLINE_OUT_OF_MEMORY;
    }
}

} // namespace sightline::c
