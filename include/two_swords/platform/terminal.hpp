// The standard streams, and whoever is reading them.
#pragma once

namespace two_swords {

// Call before anything is printed. On Windows a program that opens no console has no streams either, until it asks for
// those of the console that started it.
void attach_to_terminal();

bool errors_go_to_terminal();

} // namespace two_swords
