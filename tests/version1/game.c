/* A C99 program of version 1. Every later release must still build and pass it, so it is never edited. */

#include <sightline.h>

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static int failures = 0;
static char rigText[1 << 17];
static size_t rigLength = 0;

static void expect(bool holds, const char* what, int line) {
    if (!holds) {
        fprintf(stderr, "line %d failed: %s\n", line, what);
        ++failures;
    }
}

#define EXPECT(condition) expect(condition, #condition, __LINE__)

static bool same(const char* a, const char* b) {
    return a != NULL && strcmp(a, b) == 0;
}

static double distance(SightlineVec3 a, SightlineVec3 b) {
    return hypot(hypot(a.x - b.x, a.y - b.y), a.z - b.z);
}

static bool isAt(SightlineVec3 point, double x, double y, double z) {
    return distance(point, (SightlineVec3){x, y, z}) < 1e-6;
}

typedef struct Heap {
    size_t bytes;
    long calls;
    long refuseFrom; /* The call from which it has no more, or 0. */
} Heap;

static void* allocate(void* user, size_t bytes) {
    Heap* heap = user;
    ++heap->calls;
    if (heap->refuseFrom > 0 && heap->calls >= heap->refuseFrom) {
        return NULL;
    }
    heap->bytes += bytes;
    return malloc(bytes);
}

static void release(void* user, void* block, size_t bytes) {
    ((Heap*)user)->bytes -= bytes;
    free(block);
}

typedef struct Log {
    char text[8192];
} Log;

static void report(void* user, bool isError, const char* place, const char* message) {
    Log* log = user;
    const size_t used = strlen(log->text);
    snprintf(log->text + used, sizeof log->text - used, "%s %s: %s\n", isError ? "error" : "warning", place, message);
}

/* One wall, across the Z axis at `*user`, seen from the side of the origin. */
static bool sweep(void* user, const SightlineQuery* query, SightlineHit* hit) {
    const double limit = *(const double*)user - query->radius;
    const bool seen = ((query->tags & SIGHTLINE_TAG_BUILDING) != 0) == query->only;
    if (!seen || query->to.z <= limit || query->to.z <= query->from.z) {
        return false;
    }
    hit->distance = fmax(limit - query->from.z, 0) / (query->to.z - query->from.z) * distance(query->from, query->to);
    hit->normal.z = -1;
    hit->tags = SIGHTLINE_TAG_BUILDING;
    return true;
}

static bool pushOut(void* user, const SightlineQuery* query, SightlineHit* hit) {
    hit->distance = query->from.z + query->radius - *(const double*)user;
    hit->normal.z = -1;
    hit->tags = SIGHTLINE_TAG_BUILDING;
    return hit->distance > 0 && !query->only;
}

static double wallAt = 2;
static const SightlineWorld wall = {sizeof wall, &wallAt, sweep, pushOut};

static SightlineInput standing(void) {
    SightlineInput input;
    sightline_input_init(&input, sizeof input);
    input.dt = 1.0 / 60;
    return input;
}

static SightlineFrame update(SightlineDirector* director, const SightlineInput* input, const SightlineWorld* world) {
    SightlineFrame frame = {.size = sizeof frame};
    EXPECT(sightline_director_update(director, input, world, &frame) == SIGHTLINE_OK);
    return frame;
}

static void aRigListsItsNames(const SightlineRig* rig) {
    EXPECT(same(sightline_rig_name(rig, SIGHTLINE_NAMES_SHOTS, 1), "caf\xC3\xA9"));
    EXPECT(same(sightline_rig_name(rig, SIGHTLINE_NAMES_ZONES, 0), "terrace"));
    EXPECT(same(sightline_rig_name(rig, SIGHTLINE_NAMES_FLAGS, 0), "dialogue"));
    EXPECT(same(sightline_rig_name(rig, SIGHTLINE_NAMES_TAGS, 0), "glass"));
    EXPECT(sightline_rig_name(rig, SIGHTLINE_NAMES_ANCHORS, 1) == NULL);
    EXPECT(sightline_rig_tag(rig, "water") == SIGHTLINE_TAG_WATER);
    EXPECT(sightline_rig_tag(rig, "glass") > SIGHTLINE_TAG_NO_CAMERA);
}

static void aFaultyRigSaysWhy(void) {
    const char* text = "{\"format\": \"sightline-rig\", \"version\": 1, \"default_shot\": 7, \"zonez\": []}";
    SightlineRig* rig = NULL;
    Log log = {""};
    EXPECT(sightline_rig_load(text, strlen(text), NULL, report, &log, &rig) == SIGHTLINE_BAD_RIG);
    EXPECT(rig == NULL && strstr(log.text, "error default_shot: ") && strstr(log.text, "warning zonez: "));
    EXPECT(sightline_rig_load(NULL, 0, NULL, NULL, NULL, &rig) == SIGHTLINE_BAD_RIG);
    EXPECT(strlen(sightline_result_message(SIGHTLINE_BAD_RIG)) > 0);
}

static void aWallBringsTheCameraIn(SightlineDirector* director) {
    SightlineInput input = standing();
    SightlineFrame frame = update(director, &input, NULL);
    SightlineProbe probe;
    double matrix[16];
    EXPECT(isAt(frame.position, 0, 3.5, sqrt(12)) && same(frame.shot, "follow") && !frame.obstructed);
    EXPECT(sightline_frame_projection(&frame, matrix) == SIGHTLINE_OK && fabs(matrix[5] - sqrt(3)) < 1e-9);
    sightline_director_record_probes(director, true);
    frame = update(director, &input, &wall);
    EXPECT(frame.obstructed && frame.position.z > 1 && frame.position.z < wallAt);
    EXPECT(sightline_director_probe(director, 0, &probe) && !sightline_director_probe(director, 999, &probe));
    EXPECT(sightline_director_idle_seconds(director) > 0.03);
}

static void aZoneAsksForItsShot(SightlineDirector* director) {
    SightlineInput input = standing();
    SightlineEvent event;
    SightlineRequest request;
    SightlineNamedValue value;
    input.position.x = 20;
    input.teleport = true;
    const SightlineFrame frame = update(director, &input, NULL);
    EXPECT(frame.cut && isAt(frame.position, 24, 3, 4) && same(sightline_director_zone(director, 0), "terrace"));
    EXPECT(sightline_director_event(director, 0, &event) && event.kind == SIGHTLINE_EVENT_ZONE_ENTERED);
    EXPECT(sightline_director_request(director, 0, &request) && request.source == SIGHTLINE_SOURCE_ZONE);
    EXPECT(sightline_director_signal(director, 0, &value) && same(value.name, "blur") && value.value == 0.5);
    input.disabled_zones = (const char* const[]){"terrace"};
    input.disabled_zone_count = 1;
    EXPECT(same(update(director, &input, NULL).shot, "follow"));
}

static void listsReachTheDirector(SightlineDirector* director) {
    const SightlineAnchor lift = {"lift", {0, 10, -30}, {0, 0, 0, 1}};
    const SightlineTarget targets[] = {{7, {0, 1, -9}}, {INT64_MAX, {0, 1, -4}}};
    SightlineInput input = standing();
    SightlineTarget nearest;
    SightlineNamedValue score;
    input.reset = true;
    input.targets = targets;
    input.target_count = 2;
    input.target_button = true;
    EXPECT(update(director, &input, NULL).target == INT64_MAX);
    EXPECT(sightline_director_near_target(director, 1, &nearest) && nearest.id == 7);
    input.shots = (const char* const[]){"on the lift"};
    input.shot_count = 1;
    input.anchors = &lift;
    input.anchor_count = 1;
    EXPECT(isAt(update(director, &input, NULL).position, 2, 12, -30));
    input.flags = (const char* const[]){"dialogue"};
    input.flag_count = 1;
    EXPECT(same(update(director, &input, NULL).shot, "best") && sightline_director_score(director, 1, &score));
}

static void aViewIsSavedAndLogged(SightlineDirector* director) {
    SightlineView view = {90, 0, 0};
    SightlineInput input = standing();
    char line[256];
    size_t length = 0;
    EXPECT(sightline_director_set_view(director, &view) == SIGHTLINE_OK);
    EXPECT(isAt(update(director, &input, NULL).position, sqrt(12), 3.5, 0));
    EXPECT(sightline_director_view(director, &view) == SIGHTLINE_OK && view.yaw == 90);
    input.dt = 0.5;
    EXPECT(sightline_director_feed_line(director, &input, NULL, line, sizeof line, &length) == SIGHTLINE_OK);
    EXPECT(strstr(line, "0.5") && length == strlen(line) && line[length - 1] == '\n');
    EXPECT(sightline_director_feed_line(director, &input, NULL, line, length, &length) == SIGHTLINE_BUFFER_TOO_SMALL);
}

static void wrongCallsAreRefused(SightlineDirector* director) {
    SightlineInput input = standing();
    SightlineFrame frame = {0};
    EXPECT(sightline_director_update(director, &input, NULL, &frame) == SIGHTLINE_BAD_ARGUMENT);
    frame.size = sizeof frame;
    EXPECT(sightline_director_update(NULL, &input, NULL, &frame) == SIGHTLINE_BAD_ARGUMENT);
    input.flag_count = 1;
    EXPECT(sightline_director_update(director, &input, NULL, &frame) == SIGHTLINE_BAD_ARGUMENT);
    input = standing();
    input.position.y = NAN;
    EXPECT(sightline_director_update(director, &input, NULL, &frame) == SIGHTLINE_BAD_INPUT);
    EXPECT(strstr(frame.error, "position") && isfinite(frame.position.y));
}

static void longerStructsOfALaterHeaderAreTaken(SightlineDirector* director) {
    struct {
        SightlineInput known;
        double later;
    } input;
    struct {
        SightlineFrame known;
        double later;
    } frame = {{.size = sizeof frame}, -1};
    sightline_input_init(&input.known, sizeof input);
    EXPECT(sightline_director_update(director, &input.known, NULL, &frame.known) == SIGHTLINE_OK);
    EXPECT(isAt(frame.known.position, 0, 3.5, sqrt(12)) && frame.later == 0 && input.later == 0);
    input.known.size = 8;
    EXPECT(sightline_director_update(director, &input.known, NULL, &frame.known) == SIGHTLINE_BAD_ARGUMENT);
}

static void allMemoryIsTheCallers(void) {
    Heap heap = {0};
    const SightlineAllocator allocator = {sizeof allocator, &heap, allocate, release};
    const SightlineInput input = standing();
    SightlineRig* rig = NULL;
    SightlineDirector* director = NULL;
    SightlineDirector* copy = NULL;
    EXPECT(sightline_rig_load(rigText, rigLength, &allocator, NULL, NULL, &rig) == SIGHTLINE_OK && heap.bytes > 0);
    const long callsToLoad = heap.calls;
    EXPECT(sightline_director_create(NULL, &allocator, &director) == SIGHTLINE_OK);
    EXPECT(sightline_director_set_rig(director, rig) == SIGHTLINE_OK);
    EXPECT(sightline_director_copy(director, &copy) == SIGHTLINE_OK);
    SightlineRig* faulty = NULL;
    size_t length = 0;
    EXPECT(sightline_rig_load(rigText, 99, &allocator, NULL, NULL, &faulty) == SIGHTLINE_BAD_RIG);
    EXPECT(sightline_director_feed_line(copy, &input, NULL, NULL, 0, &length) == SIGHTLINE_BUFFER_TOO_SMALL);

    heap.refuseFrom = heap.calls + 1;
    EXPECT(sightline_director_set_rig(director, rig) == SIGHTLINE_OUT_OF_MEMORY);
    sightline_rig_destroy(rig);
    const long calls = heap.calls;
    EXPECT(distance(update(director, &input, &wall).position, update(copy, &input, &wall).position) == 0);
    EXPECT(heap.calls == calls);
    sightline_director_destroy(director);
    sightline_director_destroy(copy);
    EXPECT(heap.bytes == 0);

    for (long call = 1; call < callsToLoad; call += 1 + callsToLoad / 20) {
        heap = (Heap){0, 0, call};
        EXPECT(sightline_rig_load(rigText, rigLength, &allocator, NULL, NULL, &rig) == SIGHTLINE_OUT_OF_MEMORY);
        EXPECT(rig == NULL && heap.bytes == 0);
    }
}

static void aWorldIsChecked(void) {
    SightlineTriangle triangle;
    Log log = {""};
    EXPECT(sightline_yard_triangle(0, &triangle) && triangle.tags == SIGHTLINE_TAG_GROUND);
    EXPECT(!sightline_yard_triangle(99999, &triangle));
    EXPECT(sightline_world_check(&wall, 0.01, report, &log) == SIGHTLINE_BAD_WORLD && strstr(log.text, "error"));
}

static void axesAreConverted(void) {
    const SightlineEngine unreal = SIGHTLINE_ENGINE_UNREAL;
    const SightlineVec3 point = {1, 2, 3};
    const SightlineQuat unturned = {0, 0, 0, 1};
    EXPECT(isAt(sightline_point_to_engine(unreal, point), 100, 300, 200) && sightline_units_per_metre(unreal) == 100);
    EXPECT(isAt(sightline_point_from_engine(unreal, point), 0.01, 0.03, 0.02));
    EXPECT(isAt(sightline_direction_to_engine(SIGHTLINE_ENGINE_UNITY, point), -1, 2, 3));
    EXPECT(isAt(sightline_direction_from_engine(SIGHTLINE_ENGINE_GODOT, point), 1, 2, 3));
    EXPECT(fabs(sightline_rotation_from_engine(unreal, sightline_rotation_to_engine(unreal, unturned)).w) > 1 - 1e-9);
    EXPECT(fabs(sightline_fov_to_engine(unreal, 60, 3) - 120) < 1e-9);
    EXPECT(fabs(sightline_fov_from_engine(unreal, 120, 3) - 60) < 1e-9);
}

int main(int argc, char** argv) {
    FILE* file = argc == 2 ? fopen(argv[1], "rb") : NULL;
    if (file == NULL) {
        fprintf(stderr, "usage: game town.rig.json\n");
        return 2;
    }
    rigLength = fread(rigText, 1, sizeof rigText, file);
    fclose(file);

    /* It comes first, so that nothing which the library makes once for all can hide in memory that is not counted. */
    allMemoryIsTheCallers();
    SightlineRig* rig = NULL;
    EXPECT(sightline_rig_load(rigText, rigLength, NULL, NULL, NULL, &rig) == SIGHTLINE_OK);
    void (*const plays[])(SightlineDirector*) = {aWallBringsTheCameraIn, aZoneAsksForItsShot,
                                                 listsReachTheDirector,  aViewIsSavedAndLogged,
                                                 wrongCallsAreRefused,   longerStructsOfALaterHeaderAreTaken};
    for (size_t index = 0; index < sizeof plays / sizeof *plays; ++index) {
        SightlineDirector* director = NULL;
        EXPECT(sightline_director_create(rig, NULL, &director) == SIGHTLINE_OK);
        plays[index](director);
        sightline_director_destroy(director);
    }
    EXPECT(strtol(sightline_version(), NULL, 10) >= 1);
    aRigListsItsNames(rig);
    aFaultyRigSaysWhy();
    aWorldIsChecked();
    axesAreConverted();
    sightline_rig_destroy(rig);
    return failures == 0 ? 0 : 1;
}
