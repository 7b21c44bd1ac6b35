#include "core/runner/conformance/judging/function.h"

#include <cmath>

namespace clgauge::conformance {
namespace {

// A device without denormals may take each denormal argument for a zero of either sign, and give that any sign.
void addFlushed(const Function& function, const Profile& profile, std::vector<Number>& row, std::size_t from,
                const std::vector<Accepted>& blank, Results results)
{
    for (std::size_t i = from; i < row.size(); ++i) {
        const Number original = row[i];
        if (!original.isDenormal() || profile.rulesOf(original.type).hasDenormals)
            continue;
        for (const Real zero : {0.0L, -0.0L}) {
            row[i] = Number::rounded(original.type, zero);
            std::vector<Accepted> flushed = blank;
            function.reference(row, flushed);
            for (std::size_t k = 0; k < flushed.size(); ++k) {
                if (!flushed[k].isOpen() && flushed[k].expected().real() == 0)
                    flushed[k].eitherZero();
                results[k].add(flushed[k]);
            }
            addFlushed(function, profile, row, i + 1, blank, results);
        }
        row[i] = original;
    }
}

} // namespace

Table Table::of(const Function& function, Profile profile)
{
    profile.floats.hasDenormals &= !function.mayFlush;
    std::vector<Number> row;
    for (const Operand& argument : function.arguments)
        row.insert(row.end(), argument.lanes, {argument.type});
    std::vector<Accepted> blank;
    for (const Operand& result : function.results)
        blank.insert(blank.end(), result.lanes, Accepted(result.type, profile.rulesOf(result.type)));
    const auto isBeyondDevice = [&](const Number& number) {
        return number.isSpecial() && !profile.rulesOf(number.type).hasInfinities && !std::isfinite(number.real());
    };

    Table table{row.size(), blank.size()};
    const Rows inputs = row.empty() ? Rows{0} : function.inputs();
    for (std::size_t first = 0; first < inputs.size(); first += std::max<std::size_t>(row.size(), 1)) {
        for (std::size_t i = 0; i < row.size(); ++i)
            row[i].bits = inputs[first + i] & maskOf(row[i].type);
        std::vector<Accepted> results = blank;
        function.reference(row, results);
        addFlushed(function, profile, row, 0, blank, results);
        if (std::ranges::all_of(results, &Accepted::isOpen) || std::ranges::any_of(row, isBeyondDevice))
            continue;
        table.arguments.insert(table.arguments.end(), row.begin(), row.end());
        table.results.insert(table.results.end(), results.begin(), results.end());
        table.isSpecial.push_back(std::ranges::any_of(row, &Number::isSpecial)
                                  || (!results[0].isOpen() && results[0].expected().isSpecial()));
    }
    return table;
}

} // namespace clgauge::conformance
