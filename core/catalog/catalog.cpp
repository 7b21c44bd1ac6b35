#include "core/catalog/catalog.h"

#include "core/model/error.h"
#include "core/model/metricid.h"

#include <QSet>

#include <algorithm>
#include <array>

namespace clgauge {
namespace {

struct Group {
    const char* id;
    const char* title;
    bool tickedByDefault;
};

constexpr std::array knownGroups{
    Group{"bandwidth", QT_TRANSLATE_NOOP("Catalog", "Memory bandwidth"), true},
    Group{"fp16", QT_TRANSLATE_NOOP("Catalog", "Half precision"), true},
    Group{"fp32", QT_TRANSLATE_NOOP("Catalog", "Single precision"), true},
    Group{"fp64", QT_TRANSLATE_NOOP("Catalog", "Double precision"), true},
    Group{"int", QT_TRANSLATE_NOOP("Catalog", "Integers"), true},
    Group{"transfer", QT_TRANSLATE_NOOP("Catalog", "Host transfers"), true},
    Group{"latency", QT_TRANSLATE_NOOP("Catalog", "Latency"), true},
    Group{"blas", QT_TRANSLATE_NOOP("Catalog", "BLAS"), true},
    Group{"workload", QT_TRANSLATE_NOOP("Catalog", "Application code"), true},
    Group{"matrix", QT_TRANSLATE_NOOP("Catalog", "Matrix units"), false},
    Group{"clblast", QT_TRANSLATE_NOOP("Catalog", "CLBlast library"), false},
    Group{"sweep", QT_TRANSLATE_NOOP("Catalog", "Sweeps"), false},
};

const Group* findGroup(const QString& id)
{
    const auto* found = std::ranges::find_if(knownGroups, [&](const Group& group) { return id == group.id; });
    return found == knownGroups.end() ? nullptr : found;
}

QString translateBenchmarkText(const QString& text)
{
    return QCoreApplication::translate("Benchmark", text.toUtf8().constData());
}

} // namespace

Catalog::Catalog(QList<TestInfo> tests)
    : m_tests(std::move(tests))
{
    for (qsizetype i = 0; i < m_tests.size(); ++i)
        m_positions.insert(m_tests[i].id, i);
}

const TestInfo* Catalog::find(const QString& id) const
{
    const qsizetype index = position(id);
    return index < m_tests.size() ? &m_tests[index] : nullptr;
}

qsizetype Catalog::position(const QString& id) const
{
    return m_positions.value(id, m_tests.size());
}

QStringList Catalog::allIds() const
{
    QStringList ids;
    for (const TestInfo& test : m_tests)
        ids << test.id;
    return ids;
}

QStringList Catalog::defaultIds() const
{
    QStringList ids;
    for (const TestInfo& test : m_tests) {
        const Group* group = findGroup(metric::group(test.id));
        if (group && group->tickedByDefault)
            ids << test.id;
    }
    return ids;
}

QStringList Catalog::select(const QStringList& prefixes) const
{
    QStringList ids = allIds();
    if (const auto prefix = metric::unmatched(prefixes, ids))
        throw Error(tr("There is no test \"%1\". \"clgauge tests\" lists them.").arg(*prefix));
    ids.removeIf([&](const QString& id) { return !metric::isWithinAny(id, prefixes); });
    return ids;
}

QStringList Catalog::abbreviate(const QStringList& ids) const
{
    const QSet<QString> wanted(ids.begin(), ids.end());
    const auto isWhollyWanted = [&](const QString& prefix) {
        return std::ranges::all_of(m_tests, [&](const TestInfo& test) {
            return !metric::isWithin(test.id, prefix) || wanted.contains(test.id);
        });
    };
    QStringList prefixes;
    for (const TestInfo& test : m_tests) {
        if (!wanted.contains(test.id) || (!prefixes.isEmpty() && metric::isWithin(test.id, prefixes.last())))
            continue;
        QString prefix = metric::group(test.id);
        for (int parts = 1; prefix != test.id && !isWhollyWanted(prefix); ++parts)
            prefix = test.id.section(u'.', 0, parts);
        prefixes << prefix;
    }
    prefixes.removeDuplicates();
    return prefixes;
}

QString Catalog::familyTitle(const QString& id, const QString& savedTitle) const
{
    if (const TestInfo* test = find(id))
        return translateBenchmarkText(test->title);
    return savedTitle.isEmpty() ? metric::family(id) : translateBenchmarkText(savedTitle);
}

QString Catalog::title(const QString& id, const QString& savedTitle) const
{
    return (familyTitle(id, savedTitle) + u' ' + variantTitle(id)).trimmed();
}

QString Catalog::description(const QString& id) const
{
    const TestInfo* test = find(id);
    return test ? translateBenchmarkText(test->description) : QString();
}

QString Catalog::variantTitle(const QString& id)
{
    if (const auto width = metric::vectorWidth(id))
        return QStringLiteral("×%1").arg(*width);
    const auto point = metric::sweepPoint(id);
    if (!point)
        return {};
    if (metric::isWithin(id, u"sweep.roofline"))
        return tr("%1 FLOP/B").arg(*point);
    return QLocale().formattedDataSize(*point, 0);
}

QString Catalog::groupTitle(const QString& group)
{
    const Group* known = findGroup(group);
    return known ? tr(known->title) : group;
}

} // namespace clgauge
