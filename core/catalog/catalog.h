#pragma once

#include "core/catalog/families.h"
#include "core/model/api.h"
#include "core/model/program.h"

#include <QCoreApplication>
#include <QHash>
#include <QStringList>

namespace clgauge {

// From this revision of each timed test on, Vulkan uses other queues and memory on GPUs that NVIDIA's own driver does
// not run.
inline constexpr int vulkanQueuesRevision = 3;
// From this revision on, the GEMMs on matrix units multiply random fractions rather than whole numbers.
inline constexpr int fractionsRevision = 3;
// GLSL has no vector of more lanes.
inline constexpr int widestVulkanVector = 4;

// One test of a Family.
struct TestInfo {
    QString id;
    QString title;
    QString description;
    Unit unit;
    int revision = 1;
    int oldestRevision = 1;
    TestFacts facts;
};

// The tests, in the order in which they are shown.
class Catalog
{
    Q_DECLARE_TR_FUNCTIONS(Catalog)

public:
    Catalog() = default;
    explicit Catalog(QList<TestInfo> tests);

    static const Catalog& builtIn(); // It has the tests of all APIs, with OpenCL's revisions.
    static const Catalog& of(Api api);
    static const Catalog& ofStability(); // Its rows are the same under all APIs.
    static const QList<Group>& groups();

    // With a test for each of these, after all others. Only such a catalog can have a program started.
    Catalog with(const QList<UserProgram>& programs) const;
    const QList<UserProgram>& programs() const { return m_programs; }

    const QList<TestInfo>& tests() const { return m_tests; }
    const TestInfo* find(const QString& id) const;
    // With that API's revisions. Null if it lacks the test.
    const TestInfo* find(const QString& id, Api api) const;
    // Unknown tests sort last.
    qsizetype position(const QString& id) const;

    QStringList allIds() const;
    QStringList defaultIds() const;
    // The tests within these ids or leading parts. Throws an Error that names the first one to match nothing.
    QStringList select(const QStringList& prefixes) const;
    // The shortest list for which select() gives these ids.
    QStringList abbreviate(const QStringList& ids) const;
    // The leading parts under which Capabilities::peaks holds this peak.
    QStringList keysOf(Bound bound) const;

    // All translated. For a test that is not in the catalog, the title saved with its result serves, or else its id.
    QString familyTitle(const QString& id, const QString& savedTitle = {}) const;
    QString title(const QString& id, const QString& savedTitle = {}) const; // With the width: "Memory read ×4".
    QString description(const QString& id) const;
    static QString variantTitle(const QString& id); // "×4", "64 KiB", or nothing.
    static QString groupTitle(const QString& group);

private:
    QList<TestInfo> m_tests;
    QHash<QString, qsizetype> m_positions;
    QList<UserProgram> m_programs;
};

} // namespace clgauge
