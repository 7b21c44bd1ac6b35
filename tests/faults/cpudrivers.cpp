#include "tests/faults/cpudrivers.h"

#include "core/drivers/vulkanmanifests.h"

#include <QFileInfo>

namespace clgauge::test {

QString systemLavapipe()
{
    for (const DriverSource& source : installedVulkanDrivers({})) {
        if (source.library.contains(u"_lvp") && QFileInfo::exists(VULKAN_LAYERS))
            return source.icdPath;
    }
    return {};
}

QProcessEnvironment vulkanEnvironment(const QString& manifests, const QString& layer)
{
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("VK_DRIVER_FILES", manifests);
    environment.insert("VK_ADD_LAYER_PATH", VULKAN_LAYERS);
    environment.insert("VK_INSTANCE_LAYERS", layer);
    return environment;
}

CpuDrivers::CpuDrivers()
{
    if (!installedDriver("pocl").isEmpty())
        m_vendors.addPocl();
}

QList<Api> CpuDrivers::apis()
{
    return QList<Api>(installedDriver("pocl").isEmpty() ? 0 : 1, Api::OpenCl)
           + QList<Api>(systemLavapipe().isEmpty() ? 0 : 1, Api::Vulkan);
}

QProcessEnvironment CpuDrivers::environment() const
{
    return m_vendors.environment(vulkanEnvironment(systemLavapipe()));
}

QProcessEnvironment CpuDrivers::under(const InjectedFault& fault) const
{
    return fault.environment(m_vendors.environment(vulkanEnvironment(systemLavapipe(), vulkanFaultLayer)));
}

} // namespace clgauge::test
