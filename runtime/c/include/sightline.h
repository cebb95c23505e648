/* Sightline's runtime, for C99 and for any language that can call it.

   Units are metres, seconds and degrees. Axes are right-handed with +Y up, and a camera looks along its -Z. Text is
   UTF-8. The headers in sightline/ say more of what each member means.

   A struct whose first member is `size` may gain members at its end. Set `size` to its sizeof. A newer library gives
   the members that you lack their defaults, and an older one ignores or zeroes those that it lacks. The other structs
   that a game makes never change. */
#ifndef SIGHTLINE_H
#define SIGHTLINE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#if defined(_WIN32) && defined(SIGHTLINE_BUILDING)
#define SIGHTLINE_FUNC __declspec(dllexport)
#elif defined(SIGHTLINE_BUILDING)
#define SIGHTLINE_FUNC __attribute__((visibility("default"), used))
#else
#define SIGHTLINE_FUNC
#endif

/* NOLINTBEGIN(modernize-use-using, performance-enum-size): this is C. */
#ifdef __cplusplus
extern "C" {
#endif

/* The library's version, such as "1.0.0". */
SIGHTLINE_FUNC const char* sightline_version(void);

typedef int32_t SightlineResult;
enum {
    SIGHTLINE_OK = 0,
    SIGHTLINE_BAD_ARGUMENT = 1,  /* A null pointer, a `size` that was not set, or a value of no enum. */
    SIGHTLINE_BAD_RIG = 2,       /* The report has the causes. */
    SIGHTLINE_BAD_INPUT = 3,     /* Not finite, or out of range. After an update, the frame's `error` says which. */
    SIGHTLINE_BAD_WORLD = 4,     /* The report has the causes. */
    SIGHTLINE_OUT_OF_MEMORY = 5, /* Nothing was made or changed. */
    SIGHTLINE_BUFFER_TOO_SMALL = 6,
    SIGHTLINE_NO_OWN_ALLOCATOR = 7 /* No call gives this: every platform takes an allocator. */
};

SIGHTLINE_FUNC const char* sightline_result_message(SightlineResult result);

typedef struct SightlineVec2 {
    double x;
    double y;
} SightlineVec2;

typedef struct SightlineVec3 {
    double x;
    double y;
    double z;
} SightlineVec3;

typedef struct SightlineQuat {
    double x;
    double y;
    double z;
    double w;
} SightlineQuat;

/* Turns something about its own zero, and puts that zero at `position`. Where a call takes one, null is no change. */
typedef struct SightlineStance {
    SightlineVec3 position;
    SightlineQuat rotation;
} SightlineStance;

/* Where a call takes one, null means malloc. It is copied. Its functions must work until all that was made with it is
   gone, and are called on the threads that make and destroy. */
typedef struct SightlineAllocator {
    uint32_t size;
    void* user;
    void* (*allocate)(void* user, size_t bytes); /* Aligned as by malloc, or null. */
    void (*release)(void* user, void* block, size_t bytes);
} SightlineAllocator;

/* Hears of each problem. `place` is a key path, a line and column, or empty. The texts last only for the call. */
typedef void (*SightlineReport)(void* user, bool is_error, const char* place, const char* message);

/* ---- Rigs */

/* The cameras of one level. It never changes, and any number of directors and threads may share it. */
typedef struct SightlineRig SightlineRig;

/* Reads the text of a .rig.json file. `report` may be null. On failure `*rig` is null. */
SIGHTLINE_FUNC SightlineResult sightline_rig_load(const char* text, size_t length, const SightlineAllocator* allocator,
                                                  SightlineReport report, void* user, SightlineRig** rig);

/* Directors that use it carry on, and the last of them releases its memory. Null is passed over. */
SIGHTLINE_FUNC void sightline_rig_destroy(SightlineRig* rig);

typedef int32_t SightlineNames;
enum {
    SIGHTLINE_NAMES_TAGS = 0,
    SIGHTLINE_NAMES_FLAGS = 1,
    SIGHTLINE_NAMES_SHOTS = 2,
    SIGHTLINE_NAMES_ZONES = 3,
    SIGHTLINE_NAMES_ANCHORS = 4
};

/* Null past the end of the list. It lasts as long as the rig. */
SIGHTLINE_FUNC const char* sightline_rig_name(const SightlineRig* rig, SightlineNames list, size_t index);

/* The bit of a standard tag, or of one that the rig lists. Any other name gives 0. A tag keeps its bit from one
   rig to the next. */
SIGHTLINE_FUNC uint64_t sightline_rig_tag(const SightlineRig* rig, const char* name);

/* ---- The world */

enum {
    SIGHTLINE_TAG_GROUND = 1 << 0,
    SIGHTLINE_TAG_BUILDING = 1 << 1,
    SIGHTLINE_TAG_ROOFTOP = 1 << 2,
    SIGHTLINE_TAG_WATER = 1 << 3,
    SIGHTLINE_TAG_CLIMBABLE = 1 << 4,
    SIGHTLINE_TAG_PUSHABLE = 1 << 5,
    SIGHTLINE_TAG_SEAT = 1 << 6,
    SIGHTLINE_TAG_ITEM = 1 << 7,
    SIGHTLINE_TAG_NPC = 1 << 8,
    SIGHTLINE_TAG_TARGET = 1 << 9,
    SIGHTLINE_TAG_FOLIAGE = 1 << 10,
    SIGHTLINE_TAG_NO_CAMERA = 1 << 11
};

/* It sees a surface if ((surface's tags & tags) != 0) == only. */
typedef struct SightlineQuery {
    SightlineVec3 from;
    SightlineVec3 to; /* The same as `from` in a push. */
    double radius;
    uint64_t tags;
    bool only;
} SightlineQuery;

typedef struct SightlineHit {
    double distance;      /* For a sweep, how far the sphere went. For a push, how far it must go. */
    SightlineVec3 normal; /* Of unit length, from the surface toward the sphere's centre. */
    uint64_t tags;
    uint64_t object; /* What was hit, by a number of the game's choosing. It is 0 until it is set. */
} SightlineHit;

/* Surfaces block from both sides, also those of a solid, and the subject must not be among them. Each function returns
   whether it found one, and if so fills in the hit. They are called only during an update, on its thread, and must not
   throw. */
typedef struct SightlineWorld {
    uint32_t size;
    void* user;
    /* The first surface that a sphere touches. Radius 0 is a ray. A surface that the sphere overlaps as it starts is
       hit at distance 0 if the sphere moves deeper into it, and is otherwise passed over. */
    bool (*sweep)(void* user, const SightlineQuery* query, SightlineHit* hit);
    /* The move that frees a sphere from the surface that it overlaps most deeply. */
    bool (*push_out)(void* user, const SightlineQuery* query, SightlineHit* hit);
} SightlineWorld;

typedef struct SightlineTriangle {
    SightlineVec3 corners[3];
    uint64_t tags;
} SightlineTriangle;

/* The conformance test. Build these triangles in the engine, with nothing else near them. False past the last. */
SIGHTLINE_FUNC bool sightline_yard_triangle(size_t index, SightlineTriangle* triangle);

/* A run of those triangles that an engine should hold as one collider. */
typedef struct SightlineYardPiece {
    SightlineVec3 center;
    SightlineVec3 size;
    uint32_t first;
    uint32_t count;
    bool is_box; /* Build it as a solid box of that centre and size, if the engine has those. */
} SightlineYardPiece;

SIGHTLINE_FUNC bool sightline_yard_piece(size_t index, SightlineYardPiece* piece);

/* Reports each rule that the world of that yard breaks by more than `tolerance`, for which 0.01 is enough. */
SIGHTLINE_FUNC SightlineResult sightline_world_check(const SightlineWorld* world, double tolerance,
                                                     SightlineReport report, void* user);

/* ---- A world of meshes, which needs no physics engine */

/* Triangles of either winding. It never changes, and bodies, worlds and threads may share it. */
typedef struct SightlineMesh SightlineMesh;

/* x, y and z for each vertex, and three indices for each triangle. A triangle that is not finite is left out. */
SIGHTLINE_FUNC SightlineResult sightline_mesh_create(const float* positions, size_t vertexCount,
                                                     const uint32_t* indices, size_t indexCount,
                                                     const SightlineAllocator* allocator, SightlineMesh** mesh);

/* Three corners to a triangle. They may lie far from the origin. */
SIGHTLINE_FUNC SightlineResult sightline_mesh_create_from_corners(const SightlineVec3* corners, size_t count,
                                                                  const SightlineAllocator* allocator,
                                                                  SightlineMesh** mesh);

/* Bodies that have it carry on. Null is passed over. */
SIGHTLINE_FUNC void sightline_mesh_destroy(SightlineMesh* mesh);

/* Queries and updates are safe on any number of threads while nothing is changed. */
typedef struct SightlineMeshWorld SightlineMeshWorld;

SIGHTLINE_FUNC SightlineResult sightline_mesh_world_create(const SightlineAllocator* allocator,
                                                           SightlineMeshWorld** world);
SIGHTLINE_FUNC void sightline_mesh_world_destroy(SightlineMeshWorld* world);

/* Its hits give `object`. `*body` is its number, which is never used again. `body` may be null. */
SIGHTLINE_FUNC SightlineResult sightline_mesh_world_add(SightlineMeshWorld* world, const SightlineMesh* mesh,
                                                        uint64_t tags, uint64_t object, uint64_t* body);

/* The mesh is scaled along its own axes first. A null scale is 1, and none may be 0. */
SIGHTLINE_FUNC SightlineResult sightline_mesh_world_move(SightlineMeshWorld* world, uint64_t body,
                                                         const SightlineStance* stance, const SightlineVec3* scale);
SIGHTLINE_FUNC SightlineResult sightline_mesh_world_set_tags(SightlineMeshWorld* world, uint64_t body, uint64_t tags);
SIGHTLINE_FUNC SightlineResult sightline_mesh_world_remove(SightlineMeshWorld* world, uint64_t body);

/* As those of a SightlineWorld. */
SIGHTLINE_FUNC bool sightline_mesh_world_sweep(const SightlineMeshWorld* world, const SightlineQuery* query,
                                               SightlineHit* hit);
SIGHTLINE_FUNC bool sightline_mesh_world_push_out(const SightlineMeshWorld* world, const SightlineQuery* query,
                                                  SightlineHit* hit);

/* ---- Input */

enum {
    SIGHTLINE_SUBJECT_IDLE = 0,
    SIGHTLINE_SUBJECT_WALK = 1,
    SIGHTLINE_SUBJECT_RUN = 2,
    SIGHTLINE_SUBJECT_JUMP = 3,
    SIGHTLINE_SUBJECT_FALL = 4,
    SIGHTLINE_SUBJECT_FLOAT = 5,
    SIGHTLINE_SUBJECT_CLIMB = 6,
    SIGHTLINE_SUBJECT_SWIM = 7,
    SIGHTLINE_SUBJECT_CRAWL = 8,
    SIGHTLINE_SUBJECT_DRIVE = 9,
    SIGHTLINE_SUBJECT_PUSH = 10,
    SIGHTLINE_SUBJECT_SIT = 11,
    SIGHTLINE_SUBJECT_INTERACT = 12
};

typedef struct SightlineTarget {
    int64_t id;
    SightlineVec3 position;
} SightlineTarget;

typedef struct SightlineAnchor {
    const char* name;
    SightlineVec3 position;
    SightlineQuat rotation;
} SightlineAnchor;

typedef struct SightlineImpulse {
    SightlineVec3 position;
    double size; /* How far it throws a camera that is right there. 0.15 is a firm jolt. */
    double radius;
    double seconds;
} SightlineImpulse;

typedef struct SightlineParameter {
    const char* name;
    double value;
} SightlineParameter;

typedef struct SightlineTargetDetail {
    double priority; /* The highest in range is locked first. */
    double size;     /* Its radius, all of which is kept in view. */
} SightlineTargetDetail;

typedef struct SightlineImpulseDetail {
    SightlineVec3 direction; /* The way that it kicks the camera. Zero rumbles. */
} SightlineImpulseDetail;

/* Everything that one update is told. Nothing carries over, and the lists are read only during the call. */
typedef struct SightlineInput {
    uint32_t size;
    /* Generated: input */
    /* What the subject is doing. A game uses the nearest match. It is a SIGHTLINE_SUBJECT_ value. */
    int32_t state;
    /* Game time since the last update. 0 is a pause. */
    double dt;
    /* Wall-clock time, for looking, and for blends that run through a pause. 0 means the same as `dt`. */
    double real_dt;
    /* The picture's width over its height. At 0, shots are framed for 16:9, and kept clear of walls up to 32:9. */
    double aspect;
    /* The subject's feet. */
    SightlineVec3 position;
    /* Where its body faces. The default is [0, 0, -1]. */
    SightlineVec3 forward;
    /* Zero takes the rig's own: +Y, or away from the centre of a sphere. */
    SightlineVec3 up;
    /* Without it, the velocity is derived from `position`. */
    SightlineVec3 velocity;
    SightlineVec3 head_position;
    SightlineQuat head_rotation;
    /* The move stick, -1 to 1, after its dead zone. */
    SightlineVec2 move;
    /* The look stick, likewise. +x turns the view right, and +y looks up. */
    SightlineVec2 stick;
    /* Counts since the last update, with the same signs. */
    SightlineVec2 mouse;
    /* Notches, whole or not. Positive is in. */
    double zoom;
    /* Multiplies stick and mouse. The default is 1. */
    double sensitivity;
    /* Degrees added in orbit and first-person shots. */
    double fov_offset;
    /* Multiplies handheld noise and impulses. The default is 1. */
    double shake;
    SightlineVec3 external_position;
    SightlineQuat external_rotation;
    /* 0 keeps the shot's own. */
    double external_fov;
    /* What the game has just added to every position in its world. */
    SightlineVec3 origin_shift;
    /* Whether there is a value for `velocity`. */
    bool has_velocity;
    /* Whether there is a value for `head`. */
    bool has_head;
    /* Whether there is a value for `external`. */
    bool has_external;
    /* Lock on to the nearest target. */
    bool target_button;
    /* Swing behind the subject. */
    bool center_button;
    /* Have the body face where the camera looks. */
    bool steer_button;
    /* Reverses what the rig sets. */
    bool invert_x;
    /* Likewise. */
    bool invert_y;
    /* False leaves yaw to the player: no leash, and no swing that was not asked for. The default is true. */
    bool automatic_swings;
    /* The subject was moved, and did not travel. The camera moves with it. */
    bool teleport;
    /* Start afresh, as on the first frame. */
    bool reset;
    /* Move the waiting clock on to the next thing that it would do. */
    bool skip_waiting;
    /* False if the game cannot draw covers. A covered change is then a plain cut. The default is true. */
    bool can_cover;
    /* Raised flags. */
    const char* const* flags;
    size_t flag_count;
    /* Shots enabled by name. */
    const char* const* shots;
    size_t shot_count;
    /* Zones to treat as absent. */
    const char* const* disabled_zones;
    size_t disabled_zone_count;
    /* What the camera can lock on to. */
    const SightlineTarget* targets;
    size_t target_count;
    /* One that is left out stands where the designer placed it. */
    const SightlineAnchor* anchors;
    size_t anchor_count;
    /* The latest 16 are felt at a time. */
    const SightlineImpulse* impulses;
    size_t impulse_count;
    /* A director's saved state. It starts afresh as `reset` does, but with that view and that shot. */
    const char* restore;
    /* The subject's height now, by which the camera's lengths are scaled. 0 is the rig's own. */
    double height;
    /* Whether there is a value for `platform`. */
    bool has_platform;
    /* Another number for each platform. */
    int64_t platform_id;
    SightlineVec3 platform_position;
    SightlineQuat platform_rotation;
    /* Whether there is a value for `warp`. */
    bool has_warp;
    SightlineVec3 warp_position;
    SightlineQuat warp_rotation;
    /* Also multiplies looking left and right. The default is 1. */
    double sensitivity_x;
    /* Also multiplies looking up and down. The default is 1. */
    double sensitivity_y;
    /* Seconds that a held look stick takes to reach its full speed. */
    double stick_ramp;
    /* False leaves the view alone while the player is idle. The default is true. */
    bool waiting_camera;
    /* False steadies a first-person eye, which then neither bobs nor leans. The default is true. */
    bool head_bob;
    /* False keeps the horizon level, whatever a shot or a shake asks for. The default is true. */
    bool roll;
    /* False keeps each shot to its own field of view, which no state or group then changes. The default is true. */
    bool fov_changes;
    /* Named numbers, which drivers follow. One that is left out is 0. */
    const SightlineParameter* parameters;
    size_t parameter_count;
    /* One for each of the targets, or none. */
    const SightlineTargetDetail* target_details;
    size_t target_detail_count;
    /* One for each of the impulses, or none. */
    const SightlineImpulseDetail* impulse_details;
    size_t impulse_detail_count;
    /* Mirrors an orbit's shoulder offset. */
    bool other_shoulder;
    /* Ends the timed rail or the sequence that is live, unless it loops. */
    bool skip;
    /* End of generated */
} SightlineInput;

/* Sets `size` and the defaults, not all of which are zero: sightline_input_init(&input, sizeof input). */
SIGHTLINE_FUNC void sightline_input_init(SightlineInput* input, size_t size);

/* ---- Frames */

enum {
    SIGHTLINE_CAMERA_FOLLOWING = 0,
    SIGHTLINE_CAMERA_TARGETING = 1,
    SIGHTLINE_CAMERA_LOOK_UP = 2,
    SIGHTLINE_CAMERA_ABOVE = 3,
    SIGHTLINE_CAMERA_WAITING = 4,
    SIGHTLINE_CAMERA_JUMPING = 5,
    SIGHTLINE_CAMERA_CRAWLING = 6,
    SIGHTLINE_CAMERA_SWIMMING = 7,
    SIGHTLINE_CAMERA_NARROW = 8,
    SIGHTLINE_CAMERA_ROOFTOP = 9,
    SIGHTLINE_CAMERA_DRIVING = 10
};

/* The result of one update. Its names last until the director's rigs change, or it is destroyed. */
typedef struct SightlineFrame {
    uint32_t size;
    /* Generated: frame */
    /* The topmost state that holds in the live shot. It is a SIGHTLINE_CAMERA_ value. */
    int32_t state;
    SightlineVec3 position;
    SightlineQuat rotation;
    /* Vertical. The default is 60. */
    double fov;
    /* Where the point straight ahead appears: (0, 0) is the centre, and (1, 1) the top right corner. */
    SightlineVec2 shift;
    /* The shot's own, or less in a gap too tight for that. The default is 0.1. */
    double near_plane;
    /* The default is 1000. */
    double far_plane;
    /* What is to be sharp, for depth of field. */
    double focus_distance;
    /* The default is 1.7777777777777777. */
    double aspect;
    /* 0 when not blending, and 1 on the frame that a blend ends. */
    double progress;
    /* How far the game is to hide the screen, from 0 to 1. */
    double cover;
    /* The id of the locked target. */
    int64_t target;
    /* With the next three, the live shot as two hinges and a slide, for a game that drives a transform tree. */
    SightlineVec3 pivot;
    /* 0 faces -Z, and it grows turning left. */
    double yaw;
    /* Positive is above the pivot, looking down. */
    double pitch;
    /* From pivot to camera. */
    double distance;
    /* The direction that "stick up" means. The default is [0, 0, -1]. */
    SightlineVec3 move_forward;
    /* Where to turn the body, if the camera has a say. */
    SightlineVec3 body_forward;
    /* How far to fade the subject out, from 0 to 1. */
    double subject_fade;
    /* The view jumped on purpose: drop motion blur and other history. */
    bool cut;
    /* Geometry holds the camera nearer than it wants to be. */
    bool obstructed;
    /* Whether there is a value for `target`. */
    bool has_target;
    /* Whether the view is first-person or third. */
    bool first_person;
    /* Whether there is a value for `body_forward`. */
    bool has_body_forward;
    /* Hide the head and keep the body. */
    bool hide_head;
    /*
     * Null, or why the input was refused. The last good pose then stands. The input's origin shift, teleport, reset and
     * restore still count.
     */
    const char* error;
    /* The pick, also while it blends in, or a waiting camera. */
    const char* shot;
    /* The same, unless the pick holds other shots: then the one of them that is live. */
    const char* showing;
    /* The shot being left, or null. */
    const char* from;
    /* What to hide it with, or null. */
    const char* cover_name;
    /* The vertical span in force in an orbit shot, or null. */
    const char* span;
    /* Whether there is a value for `view_height`. */
    bool has_view_height;
    /* Metres from bottom to top, if the picture is orthographic. */
    double view_height;
    /*
     * Above 0 while perspective flattens in a blend. Draw from this far behind `position`, with both planes as much
     * farther, and with `setback_fov`. Otherwise only the subject's size is right.
     */
    double setback;
    double setback_fov;
    /* Whether there is a value for `aim_point`. */
    bool has_aim_point;
    /* What the middle of an aiming shot's picture rests on. */
    SightlineVec3 aim_point;
    /* Something stands between the subject and that point. */
    bool aim_blocked;
    /* End of generated */
} SightlineFrame;

/* The frame's lens as a column-major matrix, with depth from -1 to 1. */
SIGHTLINE_FUNC SightlineResult sightline_frame_projection(const SightlineFrame* frame, double matrix[16]);

/* ---- Directors */

/* One player's camera. Use each on one thread at a time. */
typedef struct SightlineDirector SightlineDirector;

/* A null rig is the default one: a single orbit shot. On failure `*director` is null. */
SIGHTLINE_FUNC SightlineResult sightline_director_create(const SightlineRig* rig, const SightlineAllocator* allocator,
                                                         SightlineDirector** director);

/* The copy has the same allocator, and gives identical frames for identical input. */
SIGHTLINE_FUNC SightlineResult sightline_director_copy(const SightlineDirector* director, SightlineDirector** copy);

/* Null is passed over. */
SIGHTLINE_FUNC void sightline_director_destroy(SightlineDirector* director);

/* Call it once for each drawn frame, after the subject has moved. It allocates nothing. A null world is open space. */
SIGHTLINE_FUNC SightlineResult sightline_director_update(SightlineDirector* director, const SightlineInput* input,
                                                         const SightlineWorld* world, SightlineFrame* frame);

/* The same among meshes, and in the game's own world too. Either may be null. */
SIGHTLINE_FUNC SightlineResult sightline_director_update_among(SightlineDirector* director, const SightlineInput* input,
                                                               const SightlineMeshWorld* meshes,
                                                               const SightlineWorld* world, SightlineFrame* frame);

/* Has another rig stand beside the director's own. In input and frames its things are named as "tower/stairs", but
   flags are shared. The name must not be empty, hold a slash or be in use, and all rigs together may have 32 signals.
 */
SIGHTLINE_FUNC SightlineResult sightline_director_add_rig(SightlineDirector* director, const char* name,
                                                          const SightlineRig* rig, const SightlineStance* stance);

/* Its zones are left, and its shot blends out. A later change of rigs releases its memory. */
SIGHTLINE_FUNC SightlineResult sightline_director_remove_rig(SightlineDirector* director, const char* name);

/* Carries on with an edited rig, matching shots, zones and cameras by name. */
SIGHTLINE_FUNC SightlineResult sightline_director_set_rig(SightlineDirector* director, const SightlineRig* rig);

/* The same, but the picture eases to what was edited in a quarter of a second. It is for the live link. */
SIGHTLINE_FUNC SightlineResult sightline_director_tune_rig(SightlineDirector* director, const SightlineRig* rig);

/* A line of text for a saved game, with a zero. `*length` is that of the line without the zero, also when the buffer is
   too small. It uses the director's allocator. */
SIGHTLINE_FUNC SightlineResult sightline_director_save(const SightlineDirector* director, char* buffer, size_t capacity,
                                                       size_t* length);

/* Where the player has put the camera. */
typedef struct SightlineView {
    double yaw;
    double pitch_offset;
    double zoom_offset;
} SightlineView;

SIGHTLINE_FUNC SightlineResult sightline_director_view(const SightlineDirector* director, SightlineView* view);

/* Takes effect at the next update, as a cut. */
SIGHTLINE_FUNC SightlineResult sightline_director_set_view(SightlineDirector* director, const SightlineView* view);

SIGHTLINE_FUNC double sightline_director_idle_seconds(const SightlineDirector* director);

/* One line of a feed, with its newline and a zero. `view` is what was set since the last update, or null. `*length`
   is that of the line without the zero, also when the buffer is too small. It uses the director's allocator. */
SIGHTLINE_FUNC SightlineResult sightline_director_feed_line(const SightlineDirector* director,
                                                            const SightlineInput* input, const SightlineView* view,
                                                            char* buffer, size_t capacity, size_t* length);

/* The last update as a line of the live link's feed, given its input. Otherwise as sightline_director_feed_line. */
SIGHTLINE_FUNC SightlineResult sightline_director_live_line(const SightlineDirector* director,
                                                            const SightlineInput* input, bool isFirst, char* buffer,
                                                            size_t capacity, size_t* length);

/* ---- What the last update found. Count `index` up from 0 until the answer is false or null. */

enum {
    SIGHTLINE_EVENT_SHOT_CHANGED = 0,
    SIGHTLINE_EVENT_BLEND_ENDED = 1,
    SIGHTLINE_EVENT_BLEND_BLOCKED = 2,
    SIGHTLINE_EVENT_CUT_POINT = 3,
    SIGHTLINE_EVENT_COVER_ENDED = 4,
    SIGHTLINE_EVENT_ZONE_ENTERED = 5,
    SIGHTLINE_EVENT_ZONE_LEFT = 6,
    SIGHTLINE_EVENT_SHOT_ENDED = 7
};

typedef struct SightlineEvent {
    const char* name;
    int32_t kind; /* SIGHTLINE_EVENT_. Pass over one that you do not know. */
} SightlineEvent;

enum { SIGHTLINE_SOURCE_DEFAULT = 0, SIGHTLINE_SOURCE_ZONE = 1, SIGHTLINE_SOURCE_CUE = 2, SIGHTLINE_SOURCE_GAME = 3 };

enum {
    SIGHTLINE_VERDICT_WON = 0,
    SIGHTLINE_VERDICT_FALLBACK = 1,
    SIGHTLINE_VERDICT_LOWER_PRIORITY = 2,
    SIGHTLINE_VERDICT_BEGAN_EARLIER = 3,
    SIGHTLINE_VERDICT_LARGER_ZONE = 4,
    SIGHTLINE_VERDICT_EARLIER_IN_FILE = 5,
    SIGHTLINE_VERDICT_ENDED = 6
};

typedef struct SightlineOccluder {
    uint64_t id; /* Its hits' object. */
    double fade; /* How far to fade it out, from 0 to 1. */
} SightlineOccluder;

typedef struct SightlineRequest {
    const char* shot;
    const char* origin; /* The zone or flag that asks, or empty. */
    int32_t source;     /* SIGHTLINE_SOURCE_ */
    int32_t priority;
    int32_t verdict; /* SIGHTLINE_VERDICT_ */
} SightlineRequest;

typedef struct SightlineNamedValue {
    const char* name;
    double value;
} SightlineNamedValue;

enum {
    SIGHTLINE_PROBE_ARM = 0,
    SIGHTLINE_PROBE_LOOK_AHEAD = 1,
    SIGHTLINE_PROBE_WHISKER = 2,
    SIGHTLINE_PROBE_GROUND = 3,
    SIGHTLINE_PROBE_PATH = 4
};

typedef struct SightlineProbe {
    SightlineVec3 from;
    SightlineVec3 to; /* Where it stopped. */
    double radius;
    int32_t purpose; /* SIGHTLINE_PROBE_ */
    bool hit;
} SightlineProbe;

SIGHTLINE_FUNC bool sightline_director_event(const SightlineDirector* director, size_t index, SightlineEvent* event);

/* The occupied zones, in the rig's order. */
SIGHTLINE_FUNC const char* sightline_director_zone(const SightlineDirector* director, size_t index);

/* Every signal that any shot of the rig carries. */
SIGHTLINE_FUNC bool sightline_director_signal(const SightlineDirector* director, size_t index,
                                              SightlineNamedValue* value);

/* The targets within the live shot's range, nearest first. */
SIGHTLINE_FUNC bool sightline_director_near_target(const SightlineDirector* director, size_t index,
                                                   SightlineTarget* target);

/* What a shot that sees through wants faded. One that is not listed is whole. */
SIGHTLINE_FUNC bool sightline_director_occluder(const SightlineDirector* director, size_t index,
                                                SightlineOccluder* occluder);

/* Every wish for a shot, the winner first. */
SIGHTLINE_FUNC bool sightline_director_request(const SightlineDirector* director, size_t index,
                                               SightlineRequest* request);

/* The candidates of the best-of shots that are live. */
SIGHTLINE_FUNC bool sightline_director_score(const SightlineDirector* director, size_t index,
                                             SightlineNamedValue* score);

/* The update's sweeps, for a debug view. They are kept only while recording. */
SIGHTLINE_FUNC void sightline_director_record_probes(SightlineDirector* director, bool record);
SIGHTLINE_FUNC bool sightline_director_probe(const SightlineDirector* director, size_t index, SightlineProbe* probe);

/* ---- Engines' axes and units, as their importers map a glTF level. An unknown engine gives NaN. */

typedef int32_t SightlineEngine;
enum { SIGHTLINE_ENGINE_GODOT = 0, SIGHTLINE_ENGINE_UNITY = 1, SIGHTLINE_ENGINE_UNREAL = 2 };

SIGHTLINE_FUNC SightlineVec3 sightline_point_to_engine(SightlineEngine engine, SightlineVec3 point);
SIGHTLINE_FUNC SightlineVec3 sightline_point_from_engine(SightlineEngine engine, SightlineVec3 point);
SIGHTLINE_FUNC SightlineVec3 sightline_direction_to_engine(SightlineEngine engine, SightlineVec3 direction);
SIGHTLINE_FUNC SightlineVec3 sightline_direction_from_engine(SightlineEngine engine, SightlineVec3 direction);
SIGHTLINE_FUNC SightlineQuat sightline_rotation_to_engine(SightlineEngine engine, SightlineQuat rotation);
SIGHTLINE_FUNC SightlineQuat sightline_rotation_from_engine(SightlineEngine engine, SightlineQuat rotation);
SIGHTLINE_FUNC double sightline_fov_to_engine(SightlineEngine engine, double fov, double aspect);
SIGHTLINE_FUNC double sightline_fov_from_engine(SightlineEngine engine, double fov, double aspect);
SIGHTLINE_FUNC double sightline_units_per_metre(SightlineEngine engine);

/* A frame's lens in an engine's own terms and units. */
typedef struct SightlineLens {
    uint32_t size;
    double fov;
    SightlineVec2 shift; /* Unity's lensShift, Unreal's OffCenterProjectionOffset, or Godot's frustum offset. */
    double near_plane;
    double far_plane;
    double frustum_height;     /* At the near plane. It is Godot's frustum size. */
    SightlineVec2 sensor_size; /* These two are in millimetres, for a physical camera. */
    double focal_length;
    /* 0 for perspective. Else Unity's orthographicSize, Unreal's OrthoWidth or Godot's size. */
    double orthographic_size;
    SightlineVec3 position; /* The frame's, but for a setback, or the shift of an orthographic picture. */
} SightlineLens;

SIGHTLINE_FUNC SightlineResult sightline_lens_to_engine(SightlineEngine engine, const SightlineFrame* frame,
                                                        SightlineLens* lens);

#ifdef __cplusplus
}
#endif
/* NOLINTEND(modernize-use-using, performance-enum-size) */

#endif
