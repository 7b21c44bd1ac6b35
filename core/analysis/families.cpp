#include "core/analysis/families.h"

#include "core/model/metricid.h"

namespace clgauge {
namespace {

using Members = QList<qsizetype>;

std::tuple<qsizetype, qsizetype, double> meritOf(const Unit& unit, const QList<Conclusion>& cells)
{
    const auto hasValue = [](const Conclusion& cell) { return cell.value.has_value(); };
    const auto first = std::ranges::find_if(cells, hasValue);
    const double value = first == cells.end() ? 0 : first->value.value_or(0);
    return {std::ranges::count_if(cells, hasValue), cells.begin() - first, unit.isTime() ? -value : value};
}

auto meritAmong(const QList<TestLine>& lines)
{
    return [&lines](qsizetype member) { return meritOf(lines[member].unit, lines[member].cells); };
}

// What may change for one cause: a program's kernels, and a routine's layouts.
enum class Kin { Apart, Together };

QList<Members> familiesOf(const QList<TestLine>& lines, Kin kin = Kin::Apart)
{
    QList<Members> families;
    QHash<QStringList, qsizetype> positions;
    for (qsizetype i = 0; i < lines.size(); ++i) {
        const QString& id = lines[i].id;
        const QString wider = program::isKernel(id) ? id.section(u'.', 0, 2) : metric::routine(id);
        const bool isWider =
            kin == Kin::Together && wider != id && (program::isKernel(id) || lines[i].cells.size() > 1);
        const QStringList key{isWider ? wider : metric::family(id), lines[i].unit.symbol,
                              metric::sweepPoint(id) ? "sweep" : ""};
        if (!positions.contains(key)) {
            positions.insert(key, families.size());
            families.emplaceBack();
        }
        families[positions.value(key)] << i;
    }
    return families;
}

bool movedTogether(const Conclusion& first, const Conclusion& second)
{
    const auto kindOf = [](const Conclusion& cell) {
        return std::tuple(cell.standing(), cell.status.value_or(Status::Cancelled), cell.hiddenChange.has_value(),
                          cell.judgement.excuse);
    };
    if (kindOf(first) != kindOf(second))
        return false;
    const std::optional<double> one = first.judgement.change;
    const std::optional<double> other = second.judgement.change;
    if (!one || !other || first.standing() == Standing::Unchanged)
        return true;
    return std::abs(std::log1p(*one) - std::log1p(*other)) <= first.judgement.floor;
}

Fold showing(Fold fold, const QList<TestLine>& lines, const std::function<qsizetype(qsizetype run)>& memberIn)
{
    const TestLine& lead = lines[fold.lead];
    fold.line = {lead.id, lead.unit};
    for (qsizetype run = 0; run < lead.cells.size(); ++run)
        fold.line.cells << lines[fold.shown.emplaceBack(memberIn(run))].cells[run];
    return fold;
}

Fold foldOfSweep(Members points, const QList<TestLine>& lines)
{
    std::ranges::sort(points, {}, [&](qsizetype point) { return metric::sweepPoint(lines[point].id); });
    const qsizetype lead = std::ranges::min(points, {}, [&](qsizetype point) { return lines[point].dispensability(); });
    return showing({.members = points, .lead = lead, .isSweep = true}, lines, [&](qsizetype run) {
        return std::ranges::min(points, {}, [&](qsizetype point) { return lines[point].cells[run].extremity(); });
    });
}

QList<Fold> foldsOfWidths(Members widths, const QList<TestLine>& lines)
{
    // A file may hold any number of widths.
    constexpr qsizetype mostTried = 8;
    std::ranges::stable_sort(widths, std::greater(), meritAmong(lines));
    QList<Fold> folds;
    for (const qsizetype width : std::as_const(widths)) {
        const auto last = folds.begin() + std::min(folds.size(), mostTried);
        const auto found = std::find_if(folds.begin(), last, [&](const Fold& fold) {
            return std::ranges::equal(fold.line.cells, lines[width].cells, movedTogether);
        });
        if (found == last)
            folds << showing({.members = {width}, .lead = width}, lines, [=](qsizetype) { return width; });
        else
            found->members << width;
    }
    for (Fold& fold : folds) {
        std::ranges::sort(fold.members);
        fold.isWholeFamily = folds.size() == 1;
    }
    return folds;
}

// Each that has changed stands alone. The others fold by their standing, behind the longest.
QList<Fold> foldsOfKernels(Members kernels, const QList<TestLine>& lines)
{
    const auto secondsOf = [&](qsizetype kernel) {
        return std::ranges::max(lines[kernel].cells, {}, &Conclusion::value).value;
    };
    std::ranges::stable_sort(kernels, std::greater(), secondsOf);
    QList<Fold> folds;
    QMap<Standing, qsizetype> places;
    for (const qsizetype kernel : std::as_const(kernels)) {
        const TestLine& line = lines[kernel];
        if (!line.isNotable() && places.contains(line.standing())) {
            folds[places[line.standing()]].members << kernel;
            continue;
        }
        if (!line.isNotable())
            places.insert(line.standing(), folds.size());
        folds << showing({.members = {kernel}, .lead = kernel}, lines, [=](qsizetype) { return kernel; });
    }
    return folds;
}

} // namespace

QList<Fold> foldByChange(const QList<TestLine>& lines)
{
    QList<Fold> folds;
    for (const Members& family : familiesOf(lines, Kin::Together)) {
        if (metric::sweepPoint(lines[family.first()].id))
            folds << foldOfSweep(family, lines);
        else if (program::isKernel(lines[family.first()].id))
            folds << foldsOfKernels(family, lines);
        else
            folds << foldsOfWidths(family, lines);
    }
    std::ranges::sort(folds, {}, [](const Fold& fold) {
        return std::pair(fold.line.severity(), fold.isSweep ? fold.members.first() : fold.lead);
    });
    return folds;
}

QList<Fold> foldByBestWidths(const QList<TestLine>& lines)
{
    QList<Fold> folds;
    for (const Members& family : familiesOf(lines)) {
        const auto bestIn = [&](qsizetype run) {
            return std::ranges::max(family, {}, [&](qsizetype width) {
                const Conclusion& cell = lines[width].cells[run];
                return std::pair(cell.status.has_value(), meritOf(lines[width].unit, {cell}));
            });
        };
        if (metric::sweepPoint(lines[family.first()].id))
            folds << foldOfSweep(family, lines);
        else
            folds << showing({.members = family, .lead = family.first()}, lines, bestIn);
    }
    return folds;
}

QSet<QString> bestWidths(const QList<TestLine>& lines)
{
    QSet<QString> ids;
    for (const Members& family : familiesOf(lines))
        ids << lines[std::ranges::max(family, {}, meritAmong(lines))].id;
    return ids;
}

const TestResult* bestOf(const QList<const TestResult*>& results)
{
    const auto merit = [](const TestResult* result) { return meritOf(result->unit, {{.value = result->value()}}); };
    return results.isEmpty() ? nullptr : std::ranges::max(results, {}, merit);
}

} // namespace clgauge
