// libFuzzer's entry points. SIGHTLINE_READER names the reader.

#include "tests/fuzz/extremes.h"
#include "tests/fuzz/readers.h"

#include <sys/mman.h>
#include <unistd.h>

#include <cstdint>
#include <fstream>

// NOLINTBEGIN(readability-identifier-naming): libFuzzer chose these.
extern "C" std::size_t LLVMFuzzerMutate(char* data, std::size_t size, std::size_t room);

extern "C" std::size_t LLVMFuzzerCustomMutator(char* data, std::size_t size, std::size_t room, unsigned seed) {
    std::mt19937 random(seed);
    if (random() % 3 == 0) {
        return LLVMFuzzerMutate(data, size, room);
    }
    return sightline::test::withAnExtremeNumber({data, size}, random).copy(data, room);
}

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    static const std::string inMemory = "/proc/self/fd/" + std::to_string(memfd_create("input", 0));
    static const char* const reader = std::getenv("SIGHTLINE_READER");
    std::ofstream(inMemory, std::ios::binary).write(data, static_cast<std::streamsize>(size));
    sightline::test::readAndRun(reader != nullptr ? reader : "rig", inMemory);
    return 0;
}
// NOLINTEND(readability-identifier-naming)
