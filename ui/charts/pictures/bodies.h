#pragma once

#include "ui/charts/pictures/cardframe.h"
#include "ui/charts/pictures/poster.h"

namespace clgauge {

// Each kind of report as a card, and as a full picture. The latter gets a body that is narrowed already.

void drawCard(CardFrame& card, const RunBody& body);
void drawCard(CardFrame& card, const StabilityBody& body);
void drawCard(CardFrame& card, const PairBody& body);
void drawCard(CardFrame& card, const SeriesBody& body);
void drawCard(CardFrame& card, const CardsBody& body);
void drawCard(CardFrame& card, const HistoryBody& body);
void drawCard(CardFrame& card, const HeatMapBody& body);
void drawCard(CardFrame& card, const DeviceBody& body);

// The results must have a row with that id.
void drawOneChart(CardFrame& card, const Results& results, const QString& id);

void drawPoster(Poster& poster, const RunBody& body);
void drawPoster(Poster& poster, const StabilityBody& body);
void drawPoster(Poster& poster, const PairBody& body);
void drawPoster(Poster& poster, const SeriesBody& body);
void drawPoster(Poster& poster, const CardsBody& body);
void drawPoster(Poster& poster, const HistoryBody& body);
void drawPoster(Poster& poster, const HeatMapBody& body);
void drawPoster(Poster& poster, const DeviceBody& body);

} // namespace clgauge
