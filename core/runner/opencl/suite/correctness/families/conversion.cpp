#include "core/runner/conformance/functions/functions.h"
#include "core/runner/opencl/suite/correctness/conformancetest.h"
#include "core/runner/opencl/suite/correctness/running/calls.h"

namespace clgauge::opencl {
namespace {

using conformance::Rounding;

struct RoundingMode {
    const char* suffix;
    std::optional<Rounding> rounding;
};

constexpr std::array<RoundingMode, 5> roundingModes{{{"", {}},
                                                     {"_rte", Rounding::NearestEven},
                                                     {"_rtz", Rounding::TowardZero},
                                                     {"_rtp", Rounding::Up},
                                                     {"_rtn", Rounding::Down}}};

// Every name is called with floats. Between integers a rounding mode does nothing, so one width is enough there.
QList<int> conversionWidths(Type from, Type to, const RoundingMode& mode, qsizetype turn)
{
    if (from == Type::Float)
        return everyWidth;
    if (mode.rounding && !isFloat(from) && !isFloat(to))
        return {everyWidth[turn % 4]};
    return someWidths(turn);
}

Checks conversionsBetween(Type from, Type to, const Profile& profile)
{
    Checks checks;
    for (const bool saturates : {false, true}) {
        for (const RoundingMode& mode : roundingModes) {
            Function function = conversion(from, to, mode.rounding, saturates);
            function.name = QStringLiteral("convert_%1#%2%3").arg(typeText(to), saturates ? "_sat" : "", mode.suffix);
            checks << checkOf(
                function, profile,
                atWidths(function, conversionWidths(from, to, mode, checks.size() + static_cast<int>(from))));
        }
        if (isFloat(to))
            break;
    }
    if (from == to)
        return checks;
    Function cast = conversion(from, to, {}, false);
    cast.name = QStringLiteral("(%1)x").arg(typeText(to));
    checks << checkOf(cast, profile, {{}});
    if (bytesOf(from) == bytesOf(to)) {
        Function same = reinterpretation(from, to);
        same.name = QStringLiteral("as_%1#").arg(typeText(to));
        checks << checkOf(same, profile, atWidths(same, someWidths(static_cast<int>(from))));
    }
    return checks;
}

Checks conversionChecks(const Session&, const Dialect& dialect)
{
    Checks checks;
    for (const Type from : dialect.profile.types) {
        for (const Type to : dialect.profile.types)
            checks << conversionsBetween(from, to, dialect.profile);
    }
    return checks;
}

// Adds a call that goes through a copy at t. In local memory, which drivers reach in other ways, it is a check of its
// own.
Checks inEachSpace(const Function& function, const Profile& profile, const QList<Spelling>& global,
                   const Spelling& viaCopy)
{
    const auto in = [&](const QString& space, const QString& pointer) {
        return Spelling{viaCopy.overload, pointer + QString(viaCopy.statement).replace("SPACE", space), space};
    };
    Check local = checkOf(function, profile, {in("__local", "__local ushort#* t = own;\n")});
    local.function.insert(local.function.size() - 1, ", __local");
    return {checkOf(function, profile, global + QList{in("__private", "ushort# room;\nushort#* t = &room;\n")}), local};
}

// The address of an unaligned load or store is aligned to a half only.
Checks halfLoads(bool isAligned, const Profile& profile)
{
    Function function = conversion(Type::Half, Type::Float, {}, false);
    function.name = isAligned ? "vloada_half#" : "vload_half#";
    function.form = isAligned ? Function::Form::Vector : Function::Form::AnyWidth;
    QList<Spelling> spellings = atWidths(function, everyWidth);
    for (auto& [overload, statement, remark] : spellings) {
        overload.array = Overload::Array::Argument;
        overload.lead = overload.width + (!isAligned || overload.width == 3);
        statement = QStringLiteral("*r = %1(1, x%2);").arg(function.name, isAligned ? "" : " + 1");
    }
    const QString viaCopy =
        "*t = ((__global const ushort4*)x)[1];\n*r = " + function.name + "(0, (SPACE const half*)t);";
    return inEachSpace(function, profile, spellings, {{4, 0, Overload::Array::Argument, 4}, viaCopy});
}

Checks halfStores(Type from, bool isAligned, const RoundingMode& mode, const Profile& profile)
{
    Function function = conversion(from, Type::Half, mode.rounding, false);
    function.name = QLatin1String(isAligned ? "vstorea_half#" : "vstore_half#") + mode.suffix;
    function.form = isAligned ? Function::Form::Vector : Function::Form::AnyWidth;
    QList<Spelling> spellings = atWidths(function, everyWidth);
    for (auto& [overload, statement, remark] : spellings) {
        overload.array = Overload::Array::Result;
        overload.lead = overload.width + (!isAligned || overload.width == 3);
        overload.mayFillPadding = isAligned && overload.width == 3;
        statement = QStringLiteral("%1(x, 1, r%2);").arg(function.name, isAligned ? "" : " + 1");
    }
    const QString viaCopy = function.name + "(x, 0, (SPACE half*)t);\n((__global ushort2*)r)[1] = *t;";
    return inEachSpace(function, profile, spellings, {{2, 0, Overload::Array::Result, 2}, viaCopy});
}

Checks halfChecks(const Session&, const Dialect& dialect)
{
    // Every device can store halves, whatever it promises of their arithmetic.
    Profile profile = dialect.profile;
    profile.halves = {.hasDenormals = !profile.isEmbedded, .roundsToNearest = profile.floats.roundsToNearest};
    Checks checks;
    for (const bool isAligned : {false, true}) {
        checks << halfLoads(isAligned, profile);
        for (const RoundingMode& mode : roundingModes) {
            checks << halfStores(Type::Float, isAligned, mode, profile);
            if (profile.types.contains(Type::Double))
                checks << halfStores(Type::Double, isAligned, mode, profile);
        }
    }
    return checks;
}

} // namespace

void addConversionChecks(Suite& suite)
{
    suite.add<ConformanceTest>("correctness.convert", conversionChecks);
    suite.add<ConformanceTest>("correctness.half", halfChecks);
}

} // namespace clgauge::opencl
