#include "core/model/system.h"

#include "core/model/privacy/secrets.h"

#include <QRegularExpression>

namespace clgauge {

bool affectsDrivers(const QString& variable)
{
    static const QRegularExpression relevant(
        "^(VK_INSTANCE_LAYERS|VK_LOADER_LAYERS_ENABLE|RADV_|ACO_|ANV_|NVK_|NAK_|LVP_|__GL_|POCL_|RUSTICL_|CLOVER_|LP_|"
        "GALLIUM_|MESA_|NIR_|NEO|IGC_|ROC|HSA_|AMD_|GPU_|CUDA_|__NV_|CL_CONFIG_|OCLGRIND_"
        "|CLVK_|ZINK_|INTEL_DEBUG$|OPENCL_LAYERS$|ZE_AFFINITY_MASK$|OverrideDefaultFP64Settings$)");
    // Runs get shared, and other tools keep their secrets and their folders under the same prefixes.
    static const QRegularExpression unrelated("_(HOME|PATH|ROOT)$|(?<!_GFX|_CL)_VERSION$|^ROCKET|^NEO(VI|4J|N)");
    return variable.contains(relevant) && !variable.contains(unrelated) && !isSecretName(variable);
}

} // namespace clgauge
