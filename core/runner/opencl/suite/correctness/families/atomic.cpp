#include "core/runner/conformance/functions/functions.h"
#include "core/runner/conformance/groups/atomics.h"
#include "core/runner/opencl/suite/correctness/conformancetest.h"
#include "core/runner/opencl/suite/correctness/running/calls.h"

namespace clgauge::opencl {
namespace {

using conformance::Atomic, conformance::Contention;

struct AtomicSpelling {
    Atomic operation;
    const char* older; // After atomic_ or atom_.
    const char* newer; // After atomic_, from OpenCL C 2.0 on.
    const char* operand; // Under contention. It keeps the counter moving, and far from a signed overflow.
    const char* after;
    bool isExtended = false;
};

constexpr std::array<AtomicSpelling, 12> atomicSpellings{{
    {Atomic::Add, "add", "fetch_add", "noise >> 26", "old + y"},
    {Atomic::Subtract, "sub", "fetch_sub", "noise >> 26", "old - y"},
    {Atomic::Increment, "inc", nullptr, "0", "old + 1"},
    {Atomic::Decrement, "dec", nullptr, "0", "old - 1"},
    {Atomic::Exchange, "xchg", "exchange", "start + (noise >> 12)", "y"},
    {Atomic::CompareExchange, "cmpxchg", "compare_exchange_strong", "seen + 1 + (noise >> 29)", "old == z ? y : old"},
    {Atomic::CompareExchange, nullptr, "compare_exchange_weak", "seen + 1 + (noise >> 29)", "old == z ? y : old"},
    {Atomic::Min, "min", "fetch_min", "seen - 1 - (noise >> 29)", "y < old ? y : old", true},
    {Atomic::Max, "max", "fetch_max", "seen + 1 + (noise >> 29)", "y > old ? y : old", true},
    {Atomic::And, "and", "fetch_and", "noise", "old & y", true},
    {Atomic::Or, "or", "fetch_or", "noise", "old | y", true},
    {Atomic::Xor, "xor", "fetch_xor", "noise", "old ^ y", true},
}};

// The atomic functions of one generation, for one type in one address space.
struct AtomicFamily {
    QString prefix; // Empty for those of OpenCL C 2.0.
    Type type;
    bool isLocal;
    const Dialect& dialect;

    bool isNewer() const { return prefix.isEmpty(); }
    QString space() const { return isLocal ? "__local" : "__global"; }
    bool spansDevice() const { return !isLocal && (!isNewer() || dialect.has("__opencl_c_atomic_scope_device")); }
    QString order() const
    {
        return spansDevice() ? "memory_order_relaxed, memory_scope_device"
                             : "memory_order_relaxed, memory_scope_work_group";
    }

    QString nameOf(const AtomicSpelling& atomic, bool isExplicit = true) const
    {
        return isNewer() ? QStringLiteral("atomic_%1%2").arg(atomic.newer, isExplicit ? "_explicit" : "")
                         : prefix + atomic.older;
    }

    QString pointerTo(const QString& address) const
    {
        return QStringLiteral("volatile %1 %2%3* p = (volatile %1 %2%3*)%4;\n")
            .arg(space(), isNewer() ? "atomic_" : "", typeText(type), address);
    }

    // Sets `old`, from p, y and z.
    QString callOf(const AtomicSpelling& atomic, bool isExplicit = true) const
    {
        const QString name = nameOf(atomic, isExplicit);
        if (atomic.operation == Atomic::CompareExchange && isNewer()) {
            // A weak exchange may fail for no reason, so it is repeated. If it reports success or failure wrongly, a
            // bit of the result is flipped, so that the check notices.
            return QStringLiteral("bool done;\ndo {\n    old = z;\n    done = %1(p, &old, y%2);\n} while (%3);\nold ^= "
                                  "done != (old == z);\n")
                .arg(name, isExplicit ? ", memory_order_relaxed, " + order() : QString(),
                     name.contains("weak") ? "!done && old == z" : "false");
        }
        QString arguments = atomic.operation == Atomic::CompareExchange ? "p, z, y" : "p, y";
        if (atomic.operation == Atomic::Increment || atomic.operation == Atomic::Decrement)
            arguments = "p";
        return QStringLiteral("old = %1(%2);\n")
            .arg(name, isNewer() && isExplicit ? arguments + ", " + order() : arguments);
    }

    Check finished(Check check, const QString& function) const
    {
        check.function = function;
        check.options = isNewer() ? dialect.newestOption : QString();
        return check;
    }

    Check alone(const AtomicSpelling& atomic, bool isExplicit) const
    {
        Function function = atomicFunction(atomic.operation, type);
        function.name = nameOf(atomic, isExplicit);
        const QString load = isNewer() ? QStringLiteral("atomic_load_explicit(p, %1)").arg(order()) : "*p";
        const QString store =
            isNewer() ? QStringLiteral("atomic_store_explicit(p, x, %1);\n").arg(order()) : "*p = x;\n";
        const QString statement = pointerTo(isLocal ? "own" : "s") + store + "$R old;\n" + callOf(atomic, isExplicit)
                                  + "*r = old;" + (isLocal ? "\n*s = " + load + u';' : QString());
        return finished(checkOf(function, dialect.profile, {{{}, statement, space()}}),
                        QStringLiteral("%1(%2 %3)").arg(function.name, space(), typeText(type)));
    }

    Check contended(const QString& function, const QString& code, int surplus = 0) const
    {
        const int groups = spansDevice() ? 512 : 1;
        const Contention contention{conformance::integerType(bytesOf(type), false), isLocal ? 128 : groups, surplus};
        const Frame frame = Frame::of("contention", QStringLiteral("contention%1").arg(bitCountOf(type)),
                                      {{"WORD", typeText(contention.word)}});
        const QString label = function + ", contended";
        const auto launches = [=] { return QList<Launch>{{0, contention.trial(label)}}; };
        return finished({.cases = {{frame, code}}, .launches = launches, .needsAllCores = true}, label);
    }

    QString roundOf(const AtomicSpelling& atomic) const
    {
        return QStringLiteral("const %1 y = %2, z = seen;\n%1 old;\n%3seen = %4;\ntaken += old - seen;")
            .arg(typeText(type), atomic.operand, callOf(atomic), atomic.after);
    }

    Check contended(const AtomicSpelling& atomic) const
    {
        QString name = nameOf(atomic);
        QString round = roundOf(atomic);
        // These two would soon have no bit left to change.
        if (atomic.operation == Atomic::And || atomic.operation == Atomic::Or) {
            name += " + " + nameOf(atomicSpellings.back());
            round = QStringLiteral("if (round % 2) {\n%1\n} else {\n%2\n}").arg(round, roundOf(atomicSpellings.back()));
        }
        return contended(QStringLiteral("%1(%2 %3)").arg(name, space(), typeText(type)),
                         pointerTo(isLocal ? "&counter" : "out") + round);
    }

    bool offers(const AtomicSpelling& atomic) const
    {
        if (!(isNewer() ? atomic.newer : atomic.older))
            return false;
        if (bytesOf(type) == 4)
            return prefix != "atom_"
                   || dialect.has(QStringLiteral("cl_khr_%1_int32_%2_atomics")
                                      .arg(space().mid(2), atomic.isExtended ? "extended" : "base"));
        const bool hasBase = dialect.has("cl_khr_int64_base_atomics");
        const bool hasExtended = dialect.has("cl_khr_int64_extended_atomics");
        return isNewer() ? hasBase && hasExtended : prefix == "atom_" && (atomic.isExtended ? hasExtended : hasBase);
    }

    Checks checks() const
    {
        Checks list;
        for (const AtomicSpelling& atomic : atomicSpellings) {
            if (!offers(atomic) || (isFloat(type) && (atomic.operation != Atomic::Exchange || prefix == "atom_")))
                continue;
            list << alone(atomic, true);
            if (isNewer() && spansDevice() && dialect.has("__opencl_c_atomic_order_seq_cst"))
                list << alone(atomic, false);
            if (!isFloat(type))
                list << contended(atomic);
        }
        // Each round has a flag of its own, which exactly one work-item finds clear.
        if (isNewer() && type == Type::UInt && !isLocal) {
            list << contended("atomic_flag_test_and_set_explicit(__global)",
                              QStringLiteral("volatile __global atomic_flag* flags = (volatile __global "
                                             "atomic_flag*)(out + 1 + get_global_size(0));\n"
                                             "taken += !atomic_flag_test_and_set_explicit(flags + round, %1);")
                                  .arg(order()),
                              Contention::rounds);
        }
        return list;
    }
};

Checks atomicChecks(const Session&, const Dialect& dialect)
{
    QStringList prefixes{"atomic_", "atom_"};
    if (dialect.isAtLeast(2, 0))
        prefixes << QString();
    Checks checks;
    for (const QString& prefix : prefixes) {
        for (const Type type : {Type::Int, Type::UInt, Type::Long, Type::ULong, Type::Float})
            checks << AtomicFamily{prefix, type, false, dialect}.checks()
                   << AtomicFamily{prefix, type, true, dialect}.checks();
    }
    return checks;
}

} // namespace

void addAtomicChecks(Suite& suite)
{
    suite.add<ConformanceTest>("correctness.atomic", atomicChecks);
}

} // namespace clgauge::opencl
