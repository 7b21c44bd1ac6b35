#include "core/catalog/catalog.h"

#include "core/model/error.h"
#include "core/model/metricid.h"

#include <QSet>

#include <algorithm>
#include <array>

namespace clgauge {
namespace {

const Group* findGroup(const QString& id)
{
    const auto found = std::ranges::find_if(Catalog::groups(), [&](const Group& group) { return id == group.id; });
    return found == Catalog::groups().end() ? nullptr : &*found;
}

QStringList idsOf(const Family& family)
{
    const Variants variants = family.facts.variants;
    if (variants == Variants::None)
        return {family.id};
    const bool isWidths = variants == Variants::Widths;
    QStringList ids;
    for (qint64 n = variants == Variants::Bytes ? 4096 : 1; n <= (isWidths ? 16 : family.facts.lastPoint); n *= 2)
        ids << QLatin1String(family.id) + (isWidths ? ".x" : ".") + QString::number(n);
    return ids;
}

Catalog catalogOfGroups(bool areApart)
{
    QList<TestInfo> tests;
    for (const Group& group : Catalog::groups()) {
        for (const Family& family : group.isApart == areApart ? group.families : QList<Family>()) {
            for (const QString& id : idsOf(family))
                tests << TestInfo{id,          family.title,    family.description,
                                  family.unit, family.revision, family.oldestRevision,
                                  family.facts};
        }
    }
    return Catalog(tests);
}

} // namespace

TestFacts factsOf(const QString& id)
{
    const Group* group = findGroup(metric::group(id));
    if (!group)
        return {};
    // How long a driver takes to start drifts from minute to minute, which moves a short program by nearly a tenth.
    if (!program::nameOf(id).isEmpty())
        return {.kind = program::isKernel(id) ? TestKind::Application : TestKind::Program,
                .floor = program::isFollower(id) ? 0.05 : 0.1};
    const QString familyId = metric::family(id);
    for (const Family& family : group->families) {
        if (familyId == QLatin1String(family.id))
            return family.facts;
    }
    return group->usualFacts;
}

const Catalog& Catalog::builtIn()
{
    static const Catalog catalog = catalogOfGroups(false);
    return catalog;
}

const Catalog& Catalog::ofStability()
{
    static const Catalog catalog = catalogOfGroups(true);
    return catalog;
}

Catalog::Catalog(QList<TestInfo> tests)
    : m_tests(std::move(tests))
{
    for (qsizetype i = 0; i < m_tests.size(); ++i)
        m_positions.insert(m_tests[i].id, i);
}

Catalog Catalog::with(const QList<UserProgram>& programs) const
{
    QList<TestInfo> tests = m_tests;
    for (const UserProgram& added : programs) {
        const QString id = program::timeId(added.name);
        tests << TestInfo{id,
                          added.name,
                          QT_TR_NOOP("A program of your own: its time, its figures, and each of its kernels."),
                          Unit::seconds(),
                          1,
                          1,
                          factsOf(id)};
    }
    Catalog catalog(tests);
    catalog.m_programs = programs;
    return catalog;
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
        if (group && group->isTickedByDefault)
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

QStringList Catalog::keysOf(Bound bound) const
{
    QStringList ids;
    for (const TestInfo& test : m_tests) {
        if (test.facts.bound == bound)
            ids << test.id;
    }
    QStringList keys = abbreviate(ids);
    std::ranges::transform(keys, keys.begin(), metric::family);
    keys.removeDuplicates();
    return keys;
}

QString Catalog::familyTitle(const QString& id, const QString& savedTitle) const
{
    // These are the user's words, and none to translate.
    if (const QString name = program::nameOf(id); !name.isEmpty())
        return !program::isFollower(id) ? name
                                        : name + ": " + (savedTitle.isEmpty() ? id.section(u'.', 3) : savedTitle);
    if (const TestInfo* test = find(id) ? find(id) : ofStability().find(id))
        return tr(qUtf8Printable(test->title));
    return savedTitle.isEmpty() ? metric::family(id) : tr(qUtf8Printable(savedTitle));
}

QString Catalog::title(const QString& id, const QString& savedTitle) const
{
    return (familyTitle(id, savedTitle) + u' ' + variantTitle(id)).trimmed();
}

QString Catalog::description(const QString& id) const
{
    const TestInfo* test = find(id) ? find(id) : ofStability().find(id);
    return test ? tr(qUtf8Printable(test->description)) : QString();
}

QString Catalog::variantTitle(const QString& id)
{
    if (const auto width = metric::vectorWidth(id))
        return QStringLiteral("×%1").arg(*width);
    const auto point = metric::sweepPoint(id);
    if (!point)
        return {};
    if (factsOf(id).variants == Variants::FlopsPerByte)
        return tr("%1 FLOP/B").arg(*point);
    return QLocale().formattedDataSize(*point, 0);
}

QString Catalog::groupTitle(const QString& group)
{
    const Group* known = findGroup(group);
    return known ? tr(known->title) : group;
}

} // namespace clgauge
