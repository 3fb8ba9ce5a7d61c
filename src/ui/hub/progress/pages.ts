// One download holds all these pages, since they share most of their parts.
import './progress.css';

export { AchievementsPage } from '../pages/achievements.tsx';
export { BestiaryPage } from '../pages/bestiary.tsx';
export { BoonsPage } from '../pages/boons.tsx';
export { DailyPage } from '../pages/daily.tsx';
export { HeroesPage } from '../pages/heroes.tsx';
export { HistoryPage } from '../pages/history.tsx';
export { UpgradesPage } from '../pages/upgrades.tsx';
