#pragma once

#include "core/report/cardranking.h"
#include "core/report/comparison.h"
#include "core/report/history.h"
#include "core/report/overview/overview.h"
#include "core/report/repeatcommand.h"

#include <variant>

namespace clgauge {

// What a page, a picture or a post says, as plain data: a heading, and one body. Whatever shows reports has a function
// for each kind of body, so the compiler names those that a new kind lacks.

struct Heading {
    QString title; // The card, or the cards.
    QString subtitle; // The driver, or the drivers, in few words.
    QStringList causes; // What the machine or the clock explains. These lead the page.
    QStringList health; // A line for each of several cards that were measured together.
    QStringList summary;
    QStringList alsoChanged; // "Also changed: kernel 6.8 → 6.11"
    QString alsoChangedInBrief;
    QString methodNote;
    QStringList warnings;
    QStringList system; // One line, or one a run where the runs are of different computers.
    RepeatCommands commands;
    QString leftOut; // After narrowed(): "Rows left out: 37 (other vector widths)."
};

struct RunBody : Results {
    Overview overview;
    QList<Fact> specifications;
};

// Its overview gives the test's answer, and its specifications begin with the warm card's figures.
struct StabilityBody : RunBody {
};

struct PairBody : Comparison {
};

// More than two runs of one card.
struct SeriesBody : Comparison {
};

struct DeviceBody {
    QString card;
    QString driver;
    QList<Fact> specifications;
};

struct Report {
    Heading heading;
    std::variant<RunBody, StabilityBody, PairBody, SeriesBody, CardsBody, HistoryBody, HeatMapBody, DeviceBody> body;

    // Null unless the body is of that type, or derived from it.
    template<typename Body>
    const Body* as() const
    {
        return std::visit(
            []<typename Held>(const Held& held) -> const Body* {
                if constexpr (std::derived_from<Held, Body>)
                    return &held;
                else
                    return nullptr;
            },
            body);
    }
};

} // namespace clgauge
