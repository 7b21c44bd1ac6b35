#include "core/analysis/textdifference.h"

#include <QStringList>

#include <dtl/dtl.hpp>
#include <sstream>

namespace clgauge {
namespace {

// The time to match them grows with the square of this.
constexpr std::size_t mostMatchedLines = 6000;

std::vector<std::string> linesToMatch(const QString& text)
{
    std::vector<std::string> lines;
    std::istringstream stream(text.toStdString());
    for (std::string line; std::getline(stream, line);)
        lines.push_back(line);
    return lines;
}

QString allReplaced(const std::vector<std::string>& before, const std::vector<std::string>& after)
{
    const auto [oldFirst, newFirst] = std::ranges::mismatch(before, after);
    const auto [oldLast, newLast] = std::mismatch(before.rbegin(), std::reverse_iterator(oldFirst), after.rbegin(),
                                                  std::reverse_iterator(newFirst));
    const auto removed = oldLast.base() - oldFirst;
    const auto added = newLast.base() - newFirst;
    const auto skipped = oldFirst - before.begin();
    std::ostringstream hunk;
    hunk << "@@ -" << skipped + (removed > 0) << ',' << removed << " +" << skipped + (added > 0) << ',' << added
         << " @@\n";
    std::for_each(oldFirst, oldLast.base(), [&](const std::string& line) { hunk << '-' << line << '\n'; });
    std::for_each(newFirst, newLast.base(), [&](const std::string& line) { hunk << '+' << line << '\n'; });
    return QString::fromStdString(hunk.str());
}

} // namespace

QString unifiedDifference(const QString& before, const QString& after)
{
    const std::vector<std::string> first = linesToMatch(before);
    const std::vector<std::string> second = linesToMatch(after);
    if (first == second)
        return {};
    if (std::min(first.size(), second.size()) > mostMatchedLines
        || std::max(first.size(), second.size()) > 4 * mostMatchedLines)
        return allReplaced(first, second);

    dtl::Diff<std::string> difference(first, second);
    difference.compose();
    difference.composeUnifiedHunks();
    std::ostringstream hunks;
    difference.printUnifiedFormat(hunks);
    return QString::fromStdString(hunks.str());
}

} // namespace clgauge
