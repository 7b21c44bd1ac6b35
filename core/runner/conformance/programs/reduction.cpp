#include "core/runner/conformance/programs/reduction.h"
#include <utility>

namespace clgauge::conformance {
namespace {

class Reduction
{
public:
    using Attempt = std::function<Smaller(const RandomProgram&)>;

    Reduction(RandomProgram& program, const Attempt& attempt)
        : m_program(program)
        , m_attempt(attempt)
    {
    }

    void shorten(std::vector<Statement>& block)
    {
        for (std::ptrdiff_t length = (std::ssize(block) + 1) / 2; length > 0; length /= 2) {
            for (std::ptrdiff_t first = 0; first < std::ssize(block) && m_hasTime;) {
                if (!tryReplacing(block, first, std::min(length, std::ssize(block) - first), {}))
                    first += length;
            }
        }
        for (std::ptrdiff_t i = 0; i < std::ssize(block) && m_hasTime; ++i) {
            shorten(block[i].body);
            shorten(block[i].otherwise);
            const Statement nested = block[i];
            for (const std::vector<Statement>& part : {nested.body, nested.otherwise}) {
                if (!part.empty() && tryReplacing(block, i, 1, part))
                    break;
            }
        }
    }

    void simplify(std::vector<Statement>& block)
    {
        for (Statement& statement : block) {
            simplify(statement.value);
            simplify(statement.body);
            simplify(statement.otherwise);
        }
    }

private:
    void simplify(Expression& expression)
    {
        for (const Expression& operand : std::vector(expression.operands)) {
            if (tryChanging(expression, operand))
                return simplify(expression);
        }
        for (Expression& operand : expression.operands)
            simplify(operand);
    }

    bool tryReplacing(std::vector<Statement>& block, std::ptrdiff_t first, std::ptrdiff_t count,
                      const std::vector<Statement>& others)
    {
        std::vector<Statement> changed = block;
        changed.insert(changed.erase(changed.begin() + first, changed.begin() + first + count), others.begin(),
                       others.end());
        return tryChanging(block, changed);
    }

    // Keeps the change if the program still fails with it.
    template<typename Part>
    bool tryChanging(Part& part, const Part& changed)
    {
        if (!m_hasTime)
            return false;
        Part original = std::exchange(part, changed);
        const Smaller outcome = m_attempt(m_program);
        m_hasTime = outcome != Smaller::NoTimeLeft;
        if (outcome != Smaller::StillFails)
            part = std::move(original);
        return outcome == Smaller::StillFails;
    }

    RandomProgram& m_program;
    const Attempt& m_attempt;
    bool m_hasTime = true;
};

} // namespace

RandomProgram reduced(RandomProgram program, const std::function<Smaller(const RandomProgram&)>& attempt)
{
    Reduction reduction(program, attempt);
    reduction.shorten(program.body);
    reduction.simplify(program.body);
    // A statement may have been needed only for a part that is gone now.
    reduction.shorten(program.body);
    return program;
}

} // namespace clgauge::conformance
