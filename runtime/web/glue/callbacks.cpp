// JavaScript has no function pointers to give the C interface, so these stand for functions that the module imports.
#include <emscripten.h>
#include <sightline.h>

#define SIGHTLINE_IMPORT(name) __attribute__((import_module("sightline"), import_name(name)))

extern "C" {

SIGHTLINE_IMPORT("sweep") bool sightline_web_sweep(void* user, const SightlineQuery* query, SightlineHit* hit);
SIGHTLINE_IMPORT("pushOut") bool sightline_web_push_out(void* user, const SightlineQuery* query, SightlineHit* hit);
SIGHTLINE_IMPORT("report") void sightline_web_report(void* user, bool isError, const char* place, const char* message);

EMSCRIPTEN_KEEPALIVE const SightlineWorld* sightline_web_world() {
    static const SightlineWorld world{sizeof(SightlineWorld), nullptr, sightline_web_sweep, sightline_web_push_out};
    return &world;
}

EMSCRIPTEN_KEEPALIVE SightlineReport sightline_web_reporter() {
    return sightline_web_report;
}

} // extern "C"
