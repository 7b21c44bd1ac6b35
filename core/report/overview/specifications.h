#pragma once

#include "core/analysis/differences.h"

namespace clgauge {

// What a run knows of its device, with what people look for first at the start.
QList<Fact> specificationsOf(const Run& run);

// The same and more, in the order in which forums ask of a card. The drivers follow the hardware.
QList<Fact> cardFactsOf(const Run& run, const QList<Fact>& drivers = {});

} // namespace clgauge
