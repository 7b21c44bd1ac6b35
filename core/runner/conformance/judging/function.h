#pragma once

#include "core/runner/conformance/judging/accepted.h"

#include <functional>
#include <span>

namespace clgauge::conformance {

struct Operand {
    Type type;
    int lanes = 1; // More than one only where the lanes belong together, as in a dot product.
};

// Each row holds a value for every lane of every argument, and the rows follow each other.
using Rows = std::vector<Bits>;
using Arguments = std::span<const Number>;
using Results = std::span<Accepted>;

// A built-in function or an operator for one type: what to give it, and what may come back.
struct Function {
    // Most work lane by lane at any width, but some mean one thing for scalars and another for vectors.
    enum class Form { AnyWidth, Scalar, Vector };

    QString name; // "pow"; or an expression in x, y and z: "x + y".
    QList<Operand> arguments;
    QList<Operand> results;
    std::function<Rows()> inputs;
    // Adds nothing to a result that the specification leaves open.
    std::function<void(Arguments, Results)> reference;
    Form form = Form::AnyWidth;
    bool mayFlush = false; // Even on a device that has denormals.
};

using Functions = QList<Function>;

// A function's inputs with their accepted results. Rows whose results are all open are left out, so that nothing
// undefined is ever run.
struct Table {
    std::size_t argumentLanes = 0;
    std::size_t resultLanes = 0;
    std::vector<Number> arguments;
    std::vector<Accepted> results;
    std::vector<bool> isSpecial;

    static Table of(const Function& function, Profile profile);
    std::size_t rowCount() const { return isSpecial.size(); }
};

} // namespace clgauge::conformance
