#pragma once

#include "core/platform/cardsensors.h"

namespace clgauge {

// All that use the card, which may be null, or the host's cores. Takes a quarter of a second, unless both are idle.
QList<Neighbour> findNeighbours(CardSensors* card);

} // namespace clgauge
