#include "core/runner/conformance/functions/dice.h"
#include "core/runner/conformance/functions/functions.h"
#include "core/runner/conformance/functions/inputs.h"
#include "core/runner/opencl/suite/correctness/compiler/compilerchecks.h"

namespace clgauge::opencl {
namespace {

using conformance::Bits, conformance::Number, conformance::Whole;

constexpr int programsPerType = 24;

// The variables a, b, c and d.
using Variables = std::array<Bits, 4>;

// A piece of a program: its text for the device, and the same as a function for the host.
struct Piece {
    QString text;
    std::function<Bits(Variables&)> run;
};

// Writes programs over one unsigned type. Nothing in them is undefined: sums wrap, a shift's count wraps, and no
// divisor is 0 or -1.
class ProgramWriter
{
public:
    ProgramWriter(Type type, unsigned seed)
        : m_type(type)
        , m_signed(conformance::integerType(bytesOf(type), true))
        , m_dice(seed)
    {
    }

    Piece block(int statements, int nesting)
    {
        Piece whole = statement(nesting);
        for (int i = 1; i < statements; ++i) {
            const Piece next = statement(nesting);
            whole = {whole.text + u'\n' + next.text, [whole, next](Variables& v) { return whole.run(v), next.run(v); }};
        }
        return whole;
    }

private:
    static QString braced(const Piece& body) { return "{\n    " + QString(body.text).replace(u'\n', "\n    ") + "\n}"; }

    Piece statement(int nesting)
    {
        const int kind = nesting > 0 ? m_dice.below(5) : 0;
        const Piece value = expression(kind < 3 ? 3 : 1);
        if (kind < 3) {
            const int target = m_dice.below(4);
            return {QStringLiteral("%1 += %2;").arg(QChar(u'a' + target), value.text),
                    [=, type = m_type](Variables& v) {
                        const Bits term = value.run(v);
                        return v.at(target) = (v.at(target) + term) & maskOf(type);
                    }};
        }
        const Piece body = block(2, nesting - 1);
        if (kind == 3) {
            return {QStringLiteral("for (int n = %1 & 3; n > 0; --n) %2").arg(value.text, braced(body)),
                    [=](Variables& v) {
                        for (Bits n = value.run(v) & 3; n > 0; --n)
                            body.run(v);
                        return 0;
                    }};
        }
        const Piece other = block(1, nesting - 1);
        return {QStringLiteral("if (%1 & 4) %2 else %3").arg(value.text, braced(body), braced(other)),
                [=](Variables& v) { return value.run(v) & 4 ? body.run(v) : other.run(v); }};
    }

    Piece leaf()
    {
        if (const int index = m_dice.below(6); index < 4)
            return {QChar(u'a' + index), [=](Variables& v) { return v.at(index); }};
        const Bits value = m_dice.below(2) ? m_dice.oneOf(edgesOf(m_type)) : m_dice.ofAnyLength(m_type);
        return {QStringLiteral("0x%1%2").arg(value, 0, 16).arg(m_type == Type::ULong ? "ul" : "u"),
                [=](Variables&) { return value; }};
    }

    Piece expression(int depth)
    {
        if (depth == 0)
            return leaf();
        using Compute = Whole (*)(Number x, Number y);
        // %1 and %2 are the operands, U and S the unsigned and the signed type.
        static const QList<std::pair<QString, Compute>> forms{
            {"(%1 + %2)", [](Number x, Number y) { return x.whole() + y.whole(); }},
            {"(%1 - %2)", [](Number x, Number y) { return x.whole() - y.whole(); }},
            {"(%1 * %2)", [](Number x, Number y) { return x.whole() * y.whole(); }},
            {"(%1 & ~%2)", [](Number x, Number y) { return x.whole() & ~y.whole(); }},
            {"(%1 | %2)", [](Number x, Number y) { return x.whole() | y.whole(); }},
            {"(%1 ^ -%2)", [](Number x, Number y) { return x.whole() ^ -y.whole(); }},
            {"(%1 << %2)", [](Number x, Number y) { return Whole{x.bits << y.bits % bitCountOf(x.type)}; }},
            {"(%1 >> %2)", [](Number x, Number y) { return Whole{x.bits >> y.bits % bitCountOf(x.type)}; }},
            {"(U)((S)%1 >> %2)", [](Number x, Number y) { return x.whole() >> y.bits % bitCountOf(x.type); }},
            {"(%1 / (%2 | 1))", [](Number x, Number y) { return Whole{x.bits / (y.bits | 1)}; }},
            {"(U)((S)%1 % (S)((%2 & 255) + 2))",
             [](Number x, Number y) { return x.whole() % ((y.whole() & 255) + 2); }},
            {"(U)(%1 < %2)", [](Number x, Number y) { return Whole{x.bits < y.bits}; }},
            {"((S)%1 >= (S)%2 ? (U)7 : (U)-9)",
             [](Number x, Number y) { return Whole{x.whole() >= y.whole() ? 7 : -9}; }},
            {"(U)((char)%1 * (short)%2)",
             [](Number x, Number y) { return Whole{static_cast<qint8>(x.bits) * static_cast<qint16>(y.bits)}; }},
            {"(U)((uchar)%1 - (ushort)%2)",
             [](Number x, Number y) { return Whole{static_cast<quint8>(x.bits) - static_cast<quint16>(y.bits)}; }},
            {"((U)(int)%1 + (uint)%2)",
             [](Number x, Number y) { return Whole{static_cast<qint32>(x.bits)} + static_cast<quint32>(y.bits); }},
        };
        const auto form = m_dice.oneOf(forms);
        const Piece left = expression(depth - 1);
        const Piece right = expression(m_dice.below(depth));
        return {QString(form.first)
                    .replace(u'U', typeText(m_type))
                    .replace(u'S', typeText(m_signed))
                    .arg(left.text, right.text),
                [=, compute = form.second, type = m_signed](Variables& v) {
                    return Number::wrapped(type, compute({type, left.run(v)}, {type, right.run(v)})).bits;
                }};
    }

    Type m_type;
    Type m_signed;
    conformance::Dice m_dice;
};

} // namespace

Checks generatedChecks(const Profile& profile)
{
    Checks checks;
    for (const Type type : {Type::UInt, Type::ULong}) {
        for (int number = 1; number <= programsPerType && profile.types.contains(type); ++number) {
            const Piece program = ProgramWriter(type, number + bitCountOf(type)).block(4, 2);
            const auto reference = [=](conformance::Arguments x, conformance::Results r) {
                Variables v{x[0].bits, x[1].bits, x[2].bits, 1};
                program.run(v);
                r[0].whole(v[0] + 3 * v[1] + 5 * v[2] + 7 * v[3]);
            };
            checks << checkOf(
                functionOf(QStringLiteral("generated%1").arg(number), type, 3, reference), profile,
                {{{}, "$X a = x, b = y, c = z, d = 1;\n" + program.text + "\n*r = a + 3 * b + 5 * c + 7 * d;"}});
            checks.last().weight = 8;
        }
    }
    return checks;
}

} // namespace clgauge::opencl
