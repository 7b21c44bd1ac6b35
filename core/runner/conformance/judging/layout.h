#pragma once

#include "core/runner/conformance/judging/function.h"
#include "core/runner/conformance/judging/trial.h"

#include <memory>

namespace clgauge::conformance {

// One way to call a function.
struct Overload {
    // The first argument or result may lie in an array, whose other elements must be left alone.
    enum class Array { None, Argument, Result };

    int width = 1;
    unsigned scalarArguments = 0; // A bit for each that stays a scalar among vectors.
    Array array = Array::None;
    int lead = 0; // Elements of the array before the value; at most the width and one.
    bool mayFillPadding = false; // Of the array, the element after a vector of three may be written too.
};

// Where each work-item finds its arguments and leaves its results. Vectors are aligned, and three lanes take four.
struct Layout {
    struct Slot {
        Type type;
        int lanes;
        int offset;
        int lead;
        int elements; // With the lead and the padding.
        std::size_t column; // In a row of the table.
        bool spansColumns; // Its lanes come from one row, rather than from one row each.
    };

    Layout(const Function& function, const Overload& chosen);

    Overload overload;
    QList<Slot> arguments;
    QList<Slot> results;
    int inputBytes = 0;
    int outputBytes = 0;
};

// Puts every row of the table through that overload.
Trial trialOf(const QString& call, const Layout& layout, const std::shared_ptr<const Table>& table);

} // namespace clgauge::conformance
