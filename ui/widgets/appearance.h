#pragma once

#include "core/model/enumnames.h"

namespace clgauge {

// Some desktops do not tell Qt that they are dark, so the user can.
enum class Appearance { System, Light, Dark };

constexpr auto enumNames(Appearance)
{
    return std::array{"system", "light", "dark"};
}

Appearance chosenAppearance();

// Applies and remembers it.
void setChosenAppearance(Appearance appearance);

// Call once, before the first window.
void installAppearance();

} // namespace clgauge
