#pragma once

// What a game's source may have defined before it includes the runtime's.
#include <windows.h>

// Unreal's, as anything that cannot compile.
#define check(...) @
#define checkf(...) @
#define checkSlow(...) @
#define ensure(...) @
#define ensureAlways(...) @
#define unimplemented(...) @
#define verify(...) @
#define verifyf(...) @
#define INDEX_NONE @
#define LIKELY(...) @
#define PI @
#define SIGHTLINE_API @ // For a module of that name.
#define UNLIKELY(...) @
