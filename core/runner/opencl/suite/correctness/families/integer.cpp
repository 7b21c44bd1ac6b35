#include "core/runner/conformance/functions/functions.h"
#include "core/runner/opencl/suite/correctness/conformancetest.h"
#include "core/runner/opencl/suite/correctness/running/calls.h"

namespace clgauge::opencl {
namespace {

const QMap<QString, unsigned> mixedIntegerOverloads{{"max", 2}, {"min", 2}, {"clamp", 6}};

Checks checksOfIntegerType(Type type, const Dialect& dialect)
{
    using namespace conformance;
    const Profile& profile = dialect.profile;
    Checks checks;
    for (const Function& function :
         integerFunctions(type, profile) + integerOperators(type) + relationalFunctions(type) + constantsOf(type)) {
        if ((function.name == "popcount" && !dialect.isAtLeast(1, 2))
            || (function.name == "ctz" && !dialect.isAtLeast(2, 0)))
            continue;
        QList<Spelling> spellings = atWidths(function, someWidths(checks.size() + static_cast<int>(type)));
        if (const unsigned scalars = mixedIntegerOverloads.value(function.name))
            spellings << Spelling{{3, scalars}};
        checks << checkOf(function, profile, spellings);
        if (function.name == "ctz")
            checks.last().options = dialect.newestOption;
    }
    for (const Function& function : dialect.has("cl_khr_extended_bit_ops") ? bitFieldFunctions(type) : Functions()) {
        // The field's offset and length are always scalars.
        const unsigned scalars = function.arguments.size() > 1 ? 3 << (function.arguments.size() - 2) : 0;
        checks << checkOf(function, profile, {{}, {{3, scalars}}});
        checks.last().options = dialect.newestOption;
    }
    return checks;
}

// The address is aligned to an element only.
Checks loadsAndStores(Type type, const Profile& profile)
{
    Function load = conformance::reinterpretation(type, type);
    load.form = Function::Form::Vector;
    Function store = load;
    load.name = "vload#";
    store.name = "vstore#";
    QList<Spelling> loads;
    QList<Spelling> stores;
    for (const int width : everyWidth.mid(1)) {
        loads.append({{width, 0, Overload::Array::Argument, width + 1}, "*r = vload#(1, x + 1);"});
        stores.append({{width, 0, Overload::Array::Result, width + 1}, "vstore#(x, 1, r + 1);"});
    }
    return {checkOf(load, profile, loads), checkOf(store, profile, stores)};
}

Checks integerChecks(const Session&, const Dialect& dialect)
{
    const Profile& profile = dialect.profile;
    Checks checks;
    for (const Type type : profile.integerTypes())
        checks << checksOfIntegerType(type, dialect);
    for (const Type type : profile.types) {
        checks << loadsAndStores(type, profile);
        const int turn = static_cast<int>(type);
        for (const int sources : {1, 2})
            checks << checkOf(
                conformance::shuffling(type, 2 << (turn + sources) % 4, 2 << (turn / 2 + sources) % 3, sources),
                profile, {{}});
    }
    for (const bool packed : {false, true}) {
        if (!dialect.has(packed ? "__opencl_c_integer_dot_product_input_4x8bit_packed"
                                : "__opencl_c_integer_dot_product_input_4x8bit"))
            continue;
        for (const Function& function : conformance::dotProducts(packed)) {
            checks << checkOf(function, profile, {{}});
            checks.last().options = dialect.newestOption;
        }
    }
    return checks;
}

} // namespace

void addIntegerChecks(Suite& suite)
{
    suite.add<ConformanceTest>("correctness.integer", integerChecks);
}

} // namespace clgauge::opencl
