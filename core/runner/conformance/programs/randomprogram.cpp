#include "core/runner/conformance/programs/randomprogram.h"

#include "core/runner/conformance/functions/dice.h"
#include "core/runner/conformance/functions/inputs.h"

#include <set>

namespace clgauge::conformance {
namespace {

const std::vector<Operation>& scalarOperations()
{
    static const std::vector<Operation> all{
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
        {"(U)((S)%1 % (S)((%2 & 255) + 2))", [](Number x, Number y) { return x.whole() % ((y.whole() & 255) + 2); }},
        {"(U)(%1 < %2)", [](Number x, Number y) { return Whole{x.bits < y.bits}; }},
        {"((S)%1 >= (S)%2 ? (U)7 : (U)-9)", [](Number x, Number y) { return Whole{x.whole() >= y.whole() ? 7 : -9}; }},
        {"(U)((char)%1 * (short)%2)",
         [](Number x, Number y) { return Whole{static_cast<qint8>(x.bits) * static_cast<qint16>(y.bits)}; }},
        {"(U)((uchar)%1 - (ushort)%2)",
         [](Number x, Number y) { return Whole{static_cast<quint8>(x.bits) - static_cast<quint16>(y.bits)}; }},
        {"((U)(int)%1 + (uint)%2)",
         [](Number x, Number y) { return Whole{static_cast<qint32>(x.bits)} + static_cast<quint32>(y.bits); }},
    };
    return all;
}

const std::vector<Operation>& vectorOperations()
{
    static const std::vector<Operation> all = [] {
        // Sums, products and logic are written alike.
        std::vector<Operation> some(scalarOperations().begin(), scalarOperations().begin() + 6);
        const std::vector<Operation> own{
            {"(%1 << (%2 & B))", [](Number x, Number y) { return Whole{x.bits << y.bits % bitCountOf(x.type)}; }},
            {"(%1 >> (%2 & B))", [](Number x, Number y) { return Whole{x.bits >> y.bits % bitCountOf(x.type)}; }},
            {"U(S(%1) >> S(%2 & B))", [](Number x, Number y) { return x.whole() >> y.bits % bitCountOf(x.type); }},
            {"((%1 << 1) | (%2 >> B))",
             [](Number x, Number y) { return Whole{x.bits << 1 | y.bits >> (bitCountOf(x.type) - 1)}; }},
            {"((%1 >> 7) | (%2 << (B - 6u)))",
             [](Number x, Number y) { return Whole{x.bits >> 7 | y.bits << (bitCountOf(x.type) - 7)}; }},
            {"((%1 >> 16) + (%2 & 0xffffu))",
             [](Number x, Number y) { return Whole{(x.bits >> 16) + (y.bits & 0xFFFF)}; }},
            {"(U(%1 < %2) & 1u)", [](Number x, Number y) { return Whole{x.bits < y.bits}; }, "U(lessThan(%1, %2))"},
            {"min(%1, %2)", [](Number x, Number y) { return Whole{std::min(x.bits, y.bits)}; }},
            {"U(max(S(%1), S(%2)))", [](Number x, Number y) { return std::max(x.whole(), y.whole()); }},
        };
        some.insert(some.end(), own.begin(), own.end());
        return some;
    }();
    return all;
}

// The order in which it throws the dice is part of the tests' method.
class ProgramWriter
{
public:
    ProgramWriter(Type type, int lanes, int variables, int depth, unsigned seed)
        : m_type(type)
        , m_lanes(lanes)
        , m_variables(variables)
        , m_depth(depth)
        , m_dice(seed)
    {
    }

    std::vector<Statement> block(int statements, int nesting)
    {
        std::vector<Statement> all(statements);
        std::ranges::generate(all, [&] { return statement(nesting); });
        return all;
    }

    // About fifty lines, of which half repeat.
    void addStretch(std::vector<Statement>& body)
    {
        std::ranges::move(block(11, 1), std::back_inserter(body));
        body.push_back({.kind = Statement::Kind::Rounds, .body = block(24, 0)});
    }

    Statement exchange()
    {
        return {Statement::Kind::Exchange, expression(1), m_dice.below(m_variables), m_dice.between(1, 31)};
    }

private:
    Statement statement(int nesting)
    {
        using enum Statement::Kind;
        const int kind = nesting > 0 ? m_dice.below(m_lanes > 1 ? 7 : 5) : 0;
        if (kind < 3)
            return {Add, expression(m_depth), m_dice.below(m_variables)};
        if (kind > 4)
            return {FlipLane, expression(1), m_dice.below(m_variables), m_dice.below(m_lanes)};
        Statement nested{.kind = kind == 3 ? Loop : Branch, .value = expression(1), .body = block(2, nesting - 1)};
        if (nested.kind == Branch)
            nested.otherwise = block(1, nesting - 1);
        return nested;
    }

    Expression leaf()
    {
        Expression made{.variable = m_dice.below(m_variables + 2)};
        const bool isConstant = made.variable >= m_variables;
        if (!isConstant && (m_lanes == 1 || m_dice.below(3) > 0))
            return made;
        made.kind = isConstant ? Expression::Kind::Constant : Expression::Kind::Swizzle;
        made.variable = isConstant ? 0 : made.variable;
        for (int lane = 0; lane < m_lanes; ++lane)
            made.lanes.push_back(isConstant ? constant() : m_dice.below(m_lanes));
        return made;
    }

    Bits constant() { return m_dice.below(2) ? m_dice.oneOf(edgesOf(m_type)) : m_dice.ofAnyLength(m_type); }

    Expression expression(int depth)
    {
        if (depth == 0)
            return leaf();
        const std::vector<Operation>& operations = m_lanes == 1 ? scalarOperations() : vectorOperations();
        return {.kind = Expression::Kind::Operation,
                .operation = &operations[m_dice.below(static_cast<int>(operations.size()))],
                .operands = {expression(depth - 1), expression(m_dice.below(depth))}};
    }

    Type m_type;
    int m_lanes;
    int m_variables;
    int m_depth;
    Dice m_dice;
};

void collectVariables(const Expression& expression, std::set<int>& found)
{
    found.insert(expression.variable);
    for (const Expression& operand : expression.operands)
        collectVariables(operand, found);
}

void collectVariables(const std::vector<Statement>& block, std::set<int>& found)
{
    for (const Statement& statement : block) {
        found.insert(statement.target);
        collectVariables(statement.value, found);
        collectVariables(statement.body, found);
        collectVariables(statement.otherwise, found);
    }
}

} // namespace

QList<int> RandomProgram::variables() const
{
    std::set<int> found{0, 1, 2, 3};
    collectVariables(body, found);
    return {found.begin(), found.end()};
}

RandomProgram shortProgram(Type type, int lanes, unsigned seed)
{
    const bool isScalar = lanes == 1;
    return {type, lanes, false,
            ProgramWriter(type, lanes, 4, isScalar ? 3 : 2, seed).block(isScalar ? 4 : 10, isScalar ? 2 : 1)};
}

RandomProgram longProgram(Type type, int lanes, unsigned seed)
{
    constexpr int liveWords = 96;
    RandomProgram program{type, lanes, true};
    ProgramWriter writer(type, lanes, 4 * liveWords / bytesOf(type) / lanes, 1, seed);
    for (int stretch = 1; stretch <= 22; ++stretch) {
        writer.addStretch(program.body);
        // With more barriers, PoCL takes minutes.
        if (stretch % 8 == 0)
            program.body.push_back(writer.exchange());
    }
    return program;
}

} // namespace clgauge::conformance
