#pragma once

#include <filesystem>

namespace sightline::model {

// What Linux and Windows do differently, and Qt does not hide. Each has a source file of its own.

/// A program calls this first, so that its standard streams carry its bytes unchanged to whoever started it.
void openStandardStreams();

/// Frees a window's program from the prompt at which it was typed, where Ctrl+C would end it long after.
void leaveConsole();

/// Whether a file cannot be replaced or removed while another program is reading it.
bool doReadersHoldFiles();

/// Has a crash end the process with no dialog.
void crashQuietly();

std::filesystem::path programPath();

/// Whether another program has the file open to write it. Where the system does not tell, this is false.
bool isOpenForWriting(const std::filesystem::path& path);

} // namespace sightline::model
