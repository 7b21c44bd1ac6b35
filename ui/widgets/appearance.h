#pragma once

#include "core/model/enumnames.h"

class QPalette;

namespace clgauge {

// Some desktops do not tell Qt that they are dark, so the user can.
enum class Appearance { System, Light, Dark };

constexpr auto enumNames(Appearance)
{
    return std::array{"system", "light", "dark"};
}

void applyAppearance(Appearance appearance);

// For a delegate's options. Fusion outlines a tick box with a darkened window colour, which a dark table would swallow.
void keepTickBoxVisible(QPalette& palette);

} // namespace clgauge
