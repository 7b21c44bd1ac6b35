#pragma once

#include <QString>

#include <array>

namespace clgauge {

// What sets a timed test's pace.
enum class TestKind { Arithmetic, Memory, Transfer, Latency, Application, Program };

// The theoretical peak that bounds a test.
enum class Bound { None, Fp16, Fp32, Fp64, Int32, MatrixFp16, MatrixTf32, MatrixInt8, MatrixFp64, Memory, Link };

// What a test needs that not every device has.
enum class Feature { None, Halves, Doubles, Int64, Images, SubGroups, MatrixUnits };

constexpr auto enumNames(Feature)
{
    return std::array{"none", "halves", "doubles", "int64", "images", "sub-groups", "matrix-units"};
}

// What the last part of the ids of a family of tests stands for.
enum class Variants { None, Widths, Bytes, FlopsPerByte };

struct TestFacts {
    TestKind kind = TestKind::Application;
    Bound bound = Bound::None;
    Feature needs = Feature::None;
    double floor = 0.03; // On a GPU, a smaller change is no news.
    Variants variants = Variants::None;
    qint64 lastPoint = 0; // Of a sweep, whose points double.

    // Whether the host does part of the timed work. A sweep of latencies is one long kernel.
    bool isHostBound() const
    {
        return kind == TestKind::Transfer || kind == TestKind::Program
               || (kind == TestKind::Latency && variants == Variants::None);
    }
};

// A test that this version lacks, from another tool or a later clgauge, has those of its family, or else of its group.
TestFacts factsOf(const QString& id);

} // namespace clgauge
