#include "core/runner/conformance/programs/interpreter.h"
#include <span>

namespace clgauge::conformance {
namespace {

class Interpreter
{
public:
    explicit Interpreter(const RandomProgram& program)
        : m_lanes(program.lanes)
        , m_signed(integerType(bytesOf(program.type), true))
        , m_mask(maskOf(program.type))
        , m_used(program.variables())
    {
    }

    using Variables = std::vector<Lanes>;

    Variables begin(const ProgramArguments& arguments) const
    {
        const Lanes& x = arguments[0];
        const Lanes& y = arguments[1];
        const Lanes& z = arguments[2];
        Variables variables{x, y, z, byLane([](int) { return 1; })};
        for (int variable = 4; variable <= m_used.last(); ++variable)
            variables.push_back(byLane([&](int lane) { return (2 * variable + 1) * x[lane] + (y[lane] ^ z[lane]); }));
        return variables;
    }

    // All of these work-items take the same way to the block.
    void run(const std::vector<Statement>& block, std::span<Variables> items) const
    {
        for (const Statement& statement : block) {
            if (statement.kind == Statement::Kind::Rounds) {
                run(statement.body, items);
                run(statement.body, items);
            } else if (statement.kind == Statement::Kind::Exchange) {
                exchange(statement, items);
            } else {
                for (Variables& item : items)
                    runAlone(statement, item);
            }
        }
    }

    Lanes resultOf(const Variables& variables) const
    {
        Lanes sum{};
        for (const int variable : m_used)
            sum = byLane([&](int lane) { return sum[lane] + (2 * variable + 1) * variables[variable][lane]; });
        return sum;
    }

private:
    template<typename Function>
    Lanes byLane(const Function& function) const
    {
        Lanes lanes{};
        for (int lane = 0; lane < m_lanes; ++lane)
            lanes[lane] = static_cast<Bits>(function(lane)) & m_mask;
        return lanes;
    }

    void add(Lanes& target, const Lanes& term) const
    {
        target = byLane([&](int lane) { return target[lane] + term[lane]; });
    }

    Lanes valueOf(const Expression& expression, const Variables& variables) const
    {
        switch (expression.kind) {
        case Expression::Kind::Variable:
            return variables[expression.variable];
        case Expression::Kind::Constant:
            return byLane([&](int lane) { return expression.lanes[lane]; });
        case Expression::Kind::Swizzle:
            return byLane([&](int lane) { return variables[expression.variable][expression.lanes[lane]]; });
        case Expression::Kind::Operation:
            break;
        }
        const Lanes x = valueOf(expression.operands[0], variables);
        const Lanes y = valueOf(expression.operands[1], variables);
        return byLane([&](int lane) {
            return expression.operation->compute({m_signed, x[lane]}, {m_signed, y[lane]});
        });
    }

    void runAlone(const Statement& statement, Variables& item) const
    {
        const Lanes value = valueOf(statement.value, item);
        if (statement.kind == Statement::Kind::Add)
            add(item[statement.target], value);
        else if (statement.kind == Statement::Kind::FlipLane)
            item[statement.target][statement.number] ^= value[0];
        else if (statement.kind == Statement::Kind::Branch)
            run((value[0] & 4) != 0 ? statement.body : statement.otherwise, {&item, 1});
        for (Bits n = statement.kind == Statement::Kind::Loop ? value[0] & 3 : 0; n > 0; --n)
            run(statement.body, {&item, 1});
    }

    void exchange(const Statement& statement, std::span<Variables> items) const
    {
        std::vector<Lanes> room;
        for (const Variables& item : items)
            room.push_back(valueOf(statement.value, item));
        for (std::size_t own = 0; own < items.size(); ++own)
            add(items[own][statement.target], room[(own ^ statement.number) % items.size()]);
    }

    int m_lanes;
    Type m_signed;
    Bits m_mask;
    QList<int> m_used;
};

} // namespace

std::vector<Lanes> interpret(const RandomProgram& program, const std::vector<ProgramArguments>& group)
{
    const Interpreter interpreter(program);
    std::vector<Interpreter::Variables> items(group.size());
    std::ranges::transform(group, items.begin(), [&](const ProgramArguments& each) { return interpreter.begin(each); });
    interpreter.run(program.body, items);
    std::vector<Lanes> results(group.size());
    std::ranges::transform(items, results.begin(), [&](const auto& item) { return interpreter.resultOf(item); });
    return results;
}

} // namespace clgauge::conformance
