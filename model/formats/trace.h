#pragma once

#include <sightline/director.h>

#include <string>

namespace sightline::model {

/// One line of a trace, without its newline. With `subject` it also says where the preview character is.
std::string traceLine(double time, const Frame& frame, const Director& director, const Input* subject = nullptr);

} // namespace sightline::model
