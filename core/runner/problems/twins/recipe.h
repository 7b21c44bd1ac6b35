#pragma once

#include "core/runner/harness/test.h"

#include <variant>

namespace clgauge::problems {

// Tests that are the same under both APIs are templates of a Binding, which says how that API builds and launches:
//
//   Session, Stream             its session, and its base of streaming tests
//   build(session, recipe)      gives a program
//   kernel(session, program, entry, launch, arguments...)
//   setFirstNumber(kernel, buffersBefore, number)
//   expectAccurate(session, program, functions), which are named as in OpenCL C
//   memoryBudgetOf(session)     what the driver still allows of the device's memory, if it tells
//   Smallest                    the narrowest number that a kernel can store
//   widestVector, smallestGroup, declaresLocalMemory

using harness::Amount, harness::Job, harness::Ladder, harness::Shape;
using harness::gibibyte, harness::kibibyte, harness::mebibyte;

enum class Scalar { Word, Float, Double };

template<typename Real>
inline constexpr Scalar scalarOf = std::is_same_v<Real, double> ? Scalar::Double : Scalar::Float;

struct Constant {
    harness::Define define;
    qint64 value = 0;
};

struct Recipe {
    QString file; // It has no suffix.
    QList<std::variant<Scalar, Shape, Constant>> options;
    QString shader; // Vulkan has a file for each kernel, so this names it where `file` has several.
};

struct Launch {
    qint64 groups = 1;
    int groupSize = 1;
    qint64 rows =
        0; // Of so many groups each, if the launch has two dimensions. Vulkan's shaders count them all in one.

    static Launch over(qint64 items, const Shape& shape) { return {items / shape.groupSize, shape.groupSize}; }
};

} // namespace clgauge::problems
