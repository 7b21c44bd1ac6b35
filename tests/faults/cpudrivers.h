#pragma once

#include "core/model/api.h"
#include "tests/faults/faults.h"

namespace clgauge::test {

// Its manifest. Empty where that driver is not there, or clgauge was built without Vulkan.
QString systemLavapipe();

inline constexpr auto vulkanFaultLayer = "VK_LAYER_CLGAUGE_faults";
// For a process that is to see these drivers under this layer.
QProcessEnvironment vulkanEnvironment(const QString& manifests, const QString& layer = {});

// PoCL and lavapipe and no other driver, for a test that is the same under both APIs.
class CpuDrivers
{
public:
    CpuDrivers();

    // Those whose driver is installed.
    static QList<Api> apis();
    QProcessEnvironment environment() const;
    QProcessEnvironment under(const InjectedFault& fault) const;

private:
    Vendors m_vendors;
};

} // namespace clgauge::test
