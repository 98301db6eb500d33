import { modelFrom, ROLLING_VERSION, type RollingFile, type RollingModel } from '../throws/model.ts';
import { checkVersion, readModel } from '../vision/nn/model-file.ts';

export function loadRollingModel(): RollingModel {
  const file: RollingFile = JSON.parse(readModel('rolling.json').toString());
  checkVersion('rolling.json', file.version, ROLLING_VERSION);
  return modelFrom(file);
}
