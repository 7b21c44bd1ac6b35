#include "core/catalog/catalog.h"
#include "core/model/error.h"
#include "core/model/metricid.h"
#include "tests/support/testmain.h"

using namespace clgauge;

class CatalogTest : public QObject
{
    Q_OBJECT

    const Catalog m_catalog{{{"fp32.x1", "fp32"},
                             {"fp32.x16", "fp32"},
                             {"blas.sgemm.nn"},
                             {"blas.sgemm.nt"},
                             {"blas.sdot"},
                             {"sweep.latency.4096", "Latency"}}};

private slots:
    void selectsByWholeParts()
    {
        QCOMPARE(m_catalog.select({"fp32.x1"}), QStringList{"fp32.x1"});
        QCOMPARE(m_catalog.select({"blas.sgemm", "fp32"}).join(','), "fp32.x1,fp32.x16,blas.sgemm.nn,blas.sgemm.nt");
        QVERIFY_THROWS_EXCEPTION(Error, m_catalog.select({"fp3"}));
    }

    void abbreviates()
    {
        const QStringList prefixes{"fp32.x16", "blas.sgemm", "sweep"};
        QCOMPARE(m_catalog.abbreviate(m_catalog.select(prefixes)), prefixes);
    }

    void sweepsAreNotTickedByDefault() { QCOMPARE(m_catalog.defaultIds(), m_catalog.select({"fp32", "blas"})); }

    void knowsTheFactsOfForeignTestsByFamilyOrGroup()
    {
        QCOMPARE(factsOf("transfer.read.pinned").floor, 0.12);
        QCOMPARE(factsOf("transfer.map").floor, 0.25);
        QCOMPARE(factsOf("sweep.latency.1073741824").kind, TestKind::Latency);
        QCOMPARE(factsOf("future.thing").floor, 0.03);
    }

    // These are fields of run files.
    void peaksKeepTheirKeys()
    {
        QCOMPARE(Catalog::builtIn().keysOf(Bound::Fp16), QStringList{"fp16"});
        QCOMPARE(Catalog::builtIn().keysOf(Bound::Fp32).join(','), "fp16.mixed,fp32,blas.sgemm,clblast.sgemm");
    }

    void titlesCarryTheVariant()
    {
        QCOMPARE(m_catalog.title("fp32.x16"), "fp32 ×16");
        QCOMPARE(m_catalog.title("sweep.latency.4096"), "Latency 4 KiB");
        QCOMPARE(m_catalog.title("future.thing"), "future.thing");
        QCOMPARE(metric::family("int.i32.x4"), "int.i32");
    }
};

CLGAUGE_TEST(CatalogTest)
#include "catalogtest.moc"
